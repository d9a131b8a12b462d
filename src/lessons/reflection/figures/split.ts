import { defineFigure, grid, num, pair, point } from '../../../kit/index.ts';
import { partAlong, reflectAlong } from '../../../physics/collision/reflect-along.ts';
import { dot, scale, subtract } from '../../../physics/math/vector.ts';
import { ON_GRID } from '../../shared/pegboard.ts';
import { DIAGRAM, directionAt, SPLIT_PEGS, splitDiagram, tiltParam } from '../bounce-diagram.ts';
import { V } from '../numbers.ts';

export default defineFigure({
  title: 'A velocity, split along the band and across it',
  ...DIAGRAM,
  params: {
    v: point(V.x, V.y, {
      label: 'Velocity $v$',
      role: 'velocity',
      term: 'v',
      within: { x: 1.5, y: -4, width: 2, height: 3 },
      ...ON_GRID,
    }),
    tilt: tiltParam(0, 15),
  },
  handles: { v: { at: ({ v }) => scale(v, -1), from: (to) => scale(to, -1) } },
  twins: { tilt: SPLIT_PEGS },
  cases: { worked: { params: { v: V, tilt: 0 } }, tilted: { params: { v: V, tilt: -14 } } },
  measure({ v, tilt }) {
    const r = directionAt(tilt);
    const along = partAlong(v, r);
    return { r, along, across: subtract(v, along), after: reflectAlong(v, r) };
  },
  draw: ({ v, r, after }) => [grid(1), splitDiagram(v, after, r, '−across')],
  readouts: ({ v, after }) => [
    { label: 'before, $v$', value: pair(v, 1), role: 'velocity', term: 'v' },
    { label: 'after, $v^′$', value: pair(after, 1), role: 'velocity', term: 'after' },
  ],
  values: ({ v, r, along, across }) => ({
    shadow: num(dot(r, v)),
    along: pair(along),
    across: pair(across),
  }),
  describe: ({ v, along, across, after }) =>
    `The velocity ${pair(v)} is ${pair(along)} along the band plus ${pair(across)} across it. After the bounce it is ${pair(after)}.`,
});
