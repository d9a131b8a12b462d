import {
  balloon,
  beside,
  defineFigure,
  fixed,
  grid,
  label,
  panel,
  withoutDust,
  type Drawing,
} from '../../../kit/index.ts';
import { distanceToLine } from '../../../physics/geometry/line.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { balloonParam, pegParam } from '../../shared/pegboard.ts';
import { A, B, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { bandFacing, lineThrough, RADIUS, tape } from './parts.ts';

/** Near enough to the line to fool it, and far enough to show a tape. */
const PAST = vec(7.7, 7.1);
const FRAME = {
  view: { x: -1, y: -1.4, width: 12, height: 10.8 },
  narrow: { x: -2.4, y: -1, width: 15, height: 10.4 },
};

function board(
  name: string,
  { a, b, p }: Record<'a' | 'b' | 'p', Vec2>,
  end: Vec2,
  d: number,
): Drawing {
  const touching = d <= RADIUS;
  return panel(name, [
    grid(1),
    name === 'line' && lineThrough(a, b),
    bandFacing(p, a, b, 0.2),
    balloon(p, RADIUS, { term: 'p', glass: !touching }),
    tape(p, end),
    label(
      vec(6, -0.3),
      `to the ${name}: $${beside(d, RADIUS, fixed)}$, ${touching ? 'touching' : 'clear'}`,
      {
        side: 'center',
        size: 15,
        readout: true,
      },
    ),
  ]);
}

export default defineFigure({
  title: 'A line and a segment, side by side',
  panels: { line: FRAME, segment: FRAME },
  params: {
    a: { ...pegParam('a', A), panel: 'segment' },
    b: { ...pegParam('b', B), panel: 'segment' },
    p: { ...balloonParam(PAST), panel: 'segment' },
  },
  handles: { p: { reach: () => RADIUS } },
  twins: {
    a: [{ label: 'Peg $a$ on the first board', panel: 'line' }],
    b: [{ label: 'Peg $b$ on the first board', panel: 'line' }],
    p: [{ label: 'Balloon $p$ on the first board', panel: 'line', reach: () => RADIUS }],
  },
  cases: { beside: { params: { a: A, b: B, p: P } }, far: { params: { a: A, b: B, p: PAST } } },
  measure: ({ a, b, p }) => ({
    ...stepsOf({ p, a, b }),
    toLine: withoutDust(distanceToLine(p, a, b)),
  }),
  draw: ({ a, b, p, foot, toLine, closest, d }) => [
    board('line', { a, b, p }, foot, toLine),
    board('segment', { a, b, p }, closest, d),
  ],
  describe: ({ toLine, d }) =>
    `The balloon’s centre is ${beside(toLine, RADIUS)} from the endless line, and ${beside(d, RADIUS)} from the segment between the pegs.`,
});
