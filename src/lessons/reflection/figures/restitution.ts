import { defineFigure, fixed, grid, line, num, pair, range } from '../../../kit/index.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { length, perpendicular, ZERO } from '../../../physics/math/vector.ts';
import { directionAt, SPLIT_PEGS, splitDiagram, tiltParam } from '../bounce-diagram.ts';
import { V } from '../numbers.ts';

export default defineFigure({
  title: 'A bounce that loses speed',
  view: { x: -7, y: -1.5, width: 14, height: 6.5 },
  narrow: { x: -5.2, y: -1.7, width: 11.5, height: 6.9 },
  params: {
    e: range(0.5, { label: 'Restitution $e$', role: 'normal', min: 0, max: 1, step: 0.05 }),
    tilt: tiltParam(0, 6),
  },
  handles: { tilt: SPLIT_PEGS[1] },
  twins: { tilt: [SPLIT_PEGS[0]] },
  cases: {
    perfect: { params: { e: 1, tilt: 0 } },
    half: { params: { e: 0.5, tilt: 0 } },
    dead: { params: { e: 0, tilt: 0 } },
  },
  measure({ e, tilt }) {
    const r = directionAt(tilt);
    const n = perpendicular(r);
    return { r, perfect: reflect(V, n), after: reflect(V, n, e) };
  },
  draw: ({ r, perfect, after }) => [
    grid(1),
    line(ZERO, perfect, { role: 'muted', width: 1.5, dash: 'dashed', term: 'perfect' }),
    splitDiagram(V, after, r, '$−e$ × across'),
  ],
  readouts: ({ after }) => [
    { label: 'after, $v^′$', value: pair(after), role: 'velocity', term: 'after' },
    { label: 'speed before', value: fixed(length(V), 2) },
    { label: 'speed after', value: fixed(length(after), 2) },
  ],
  values: ({ after }) => ({ after: pair(after) }),
  describe: ({ e, after }) =>
    `With a restitution of ${num(e)}, the velocity ${pair(V)} bounces to ${pair(after)}.`,
});
