import {
  arrow,
  balloon,
  beside,
  defineFigure,
  grid,
  label,
  line,
  num,
  pair,
  panel,
  spot,
  type Drawing,
} from '../../../kit/index.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, pegParam, pegsApart } from '../../shared/pegboard.ts';
import { A, B, BEYOND, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { bandFacing, ENDS, footMark, lineThrough, RADIUS } from './parts.ts';

/** Every t that a balloon on the board can project to, until the pegs are moved. */
const SCALE = { x: -1.4, width: 4.7 };

/** The line laid level, so that its numbers have a place where the balloon can't cover them. */
function numberLine(tHat: number, tStar: number): Drawing {
  const at = (t: number): Vec2 => vec(t, 0);
  const answer = { role: 'measure', size: 15, readout: true } as const;
  // A value that is off the scale waits at its end.
  const shown = clamp(tHat, SCALE.x + 0.1, SCALE.x + SCALE.width - 0.1);
  const clamped = tHat !== tStar;
  return [
    line(at(SCALE.x), at(SCALE.x + SCALE.width), { role: 'muted', width: 1, dash: 'dashed' }),
    line(at(0), at(1), { role: 'surface', width: 4, term: 'band' }),
    [-1, 0, 1, 2, 3].map((t) => [
      spot(at(t), { role: t === 0 || t === 1 ? 'surface' : 'muted', size: 3.5 }),
      clamped && t === tStar
        ? label(at(t), `$t^* = ${t}$`, { ...answer, term: 'closest', side: 'below', gap: 10 })
        : label(at(t), `$${num(t)}$`, { role: 'muted', side: 'below', gap: 10 }),
    ]),
    Math.abs(tHat - tStar) > 0.25 &&
      arrow(at(shown), at(tStar + 0.08 * Math.sign(tHat)), { role: 'measure', term: 'closest' }),
    footMark(at(shown)),
    spot(at(tStar), { role: 'measure', size: 6.5, term: 'closest' }),
    label(at(shown), `$${clamped ? '' : 't^* = '}\\hat t = ${beside(tHat, ENDS)}$`, {
      ...answer,
      term: 'foot',
      gap: 10,
    }),
  ];
}

export default defineFigure({
  title: 'Clamping keeps the point on the band',
  panels: {
    board: {
      view: { x: -5, y: -1.2, width: 19, height: 10.4 },
      narrow: { ...BOARD.narrow, x: -1.8, height: 10.4 },
    },
    scale: {
      view: { ...SCALE, y: -0.26, height: 0.52 },
      narrow: { ...SCALE, y: -0.55, height: 1.1 },
    },
  },
  arrange: 'column',
  params: { a: pegParam('a', A), b: pegParam('b', B), p: balloonParam(BEYOND) },
  handles: { ...pegsApart(), p: { reach: () => RADIUS } },
  cases: {
    beside: { params: { a: A, b: B, p: P } },
    behind: { params: { a: A, b: B, p: vec(-0.5, 1) } },
  },
  measure: stepsOf,
  draw: ({ a, b, p, foot, closest, tHat, tStar }) => [
    panel('board', [
      grid(1, { axes: true }),
      lineThrough(a, b),
      balloon(p, RADIUS, { term: 'p', glass: true }),
      line(closest, foot, { role: 'measure', width: 2, dash: 'dashed', term: 'foot' }),
      bandFacing(p, a, b),
      line(p, foot, { role: 'muted', width: 1.5, dash: 'dotted' }),
      footMark(foot),
      spot(closest, { role: 'measure', size: 6.5, term: 'closest' }),
      spot(p, { size: 3.5, term: 'p' }),
    ]),
    panel('scale', numberLine(tHat, tStar)),
  ],
  values: ({ tHat, tStar, closest }) => ({
    tHat: beside(tHat, ENDS),
    tStar: beside(tStar, ENDS),
    closest: pair(closest),
  }),
  describe: ({ tHat, tStar, closest }) =>
    `The projection gives t = ${beside(tHat, ENDS)}, which the clamp ${tHat === tStar ? 'leaves alone' : `changes to ${tStar}`}. The closest point is ${pair(closest)}.`,
});
