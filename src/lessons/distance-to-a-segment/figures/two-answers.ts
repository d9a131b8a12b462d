import {
  balloon,
  defineFigure,
  fixed,
  grid,
  label,
  num,
  panel,
  type Drawing,
} from '../../../kit/index.ts';
import { distanceToLine } from '../../../physics/geometry/line.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { balloonParam } from '../../shared/pegboard.ts';
import { A as a, B as b, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { bandFacing, lineThrough, RADIUS, tape } from './parts.ts';

/** Near enough to the line to fool it, and far enough to show a tape. */
const PAST = vec(7.7, 7.1);
const FRAME = {
  view: { x: -1, y: -1.4, width: 12, height: 10.8 },
  narrow: { x: -2.4, y: -1, width: 15, height: 10.4 },
};

function board(name: string, p: Vec2, end: Vec2, d: number): Drawing {
  const touching = d <= RADIUS;
  return panel(name, [
    grid(1),
    name === 'line' && lineThrough(a, b),
    bandFacing(p, a, b, 0.2),
    balloon(p, RADIUS, { term: 'p', glass: !touching }),
    tape(p, end),
    label(vec(6, -0.3), `to the ${name}: $${fixed(d, 2)}$, ${touching ? 'touching' : 'clear'}`, {
      side: 'center',
      size: 15,
      readout: true,
    }),
  ]);
}

export default defineFigure({
  title: 'A line and a segment, side by side',
  panels: { line: FRAME, segment: FRAME },
  params: { p: { ...balloonParam(PAST), panel: 'segment' } },
  handles: { p: { reach: () => RADIUS, panel: 'segment' } },
  cases: { beside: { params: { p: P } }, far: { params: { p: PAST } } },
  measure: ({ p }) => ({ ...stepsOf({ p, a, b }), toLine: distanceToLine(p, a, b) }),
  draw: ({ p, foot, toLine, closest, d }) => [
    board('line', p, foot, toLine),
    board('segment', p, closest, d),
  ],
  describe: ({ toLine, d }) =>
    `The balloon’s centre is ${num(toLine)} from the endless line, and ${num(d)} from the segment between the pegs.`,
});
