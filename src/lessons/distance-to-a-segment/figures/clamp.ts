import {
  arrow,
  balloon,
  defineFigure,
  grid,
  label,
  line,
  num,
  pair,
  spot,
} from '../../../kit/index.ts';
import { advance, distance, vec } from '../../../physics/vector.ts';
import { BOARD, balloonParam, peggedBand, pegParam } from '../../pegboard.ts';
import { A, B, BEYOND, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { footMark, lineThrough, RADIUS, sideAwayFrom } from './parts.ts';

export default defineFigure({
  title: 'Clamping keeps the point on the band',
  view: { ...BOARD.view, height: 10.4 },
  narrow: { ...BOARD.narrow, height: 10.4 },
  params: { a: pegParam('a', A), b: pegParam('b', B), p: balloonParam(BEYOND) },
  handles: { p: { reach: () => RADIUS } },
  cases: {
    beside: { params: { a: A, b: B, p: P } },
    behind: { params: { a: A, b: B, p: vec(-0.5, 1) } },
  },
  measure: stepsOf,
  draw({ a, b, p, foot, closest, tHat, tStar }) {
    const away = sideAwayFrom(p, a, b);
    const [from, to] = [advance(foot, away, 0.45), advance(closest, away, 0.45)];
    return [
      grid(1, { axes: true }),
      lineThrough(a, b),
      balloon(p, RADIUS, { term: 'p', opacity: 0.45 }),
      peggedBand(a, b),
      line(p, foot, { role: 'muted', width: 1.5, dash: 'dotted' }),
      distance(foot, closest) > 0.3 &&
        arrow(from, to, { role: 'measure', width: 2, term: 'closest' }),
      footMark(foot),
      spot(closest, { role: 'measure', size: 6.5, term: 'closest' }),
      spot(p, { size: 3.5, term: 'p' }),
      tHat !== tStar &&
        label(from, `$\\hat t = ${num(tHat)}$`, {
          role: 'measure',
          term: 'foot',
          side: away,
          readout: true,
        }),
      label(to, `$t^* = ${tHat === tStar ? '\\hat t = ' : ''}${num(tStar)}$`, {
        role: 'measure',
        term: 'closest',
        side: away,
        readout: true,
      }),
    ];
  },
  values: ({ tHat, tStar, closest }) => ({
    tHat: num(tHat),
    tStar: num(tStar),
    closest: pair(closest),
  }),
  describe: ({ tHat, tStar, closest }) =>
    `The projection gives t = ${num(tHat)}, which the clamp ${tHat === tStar ? 'leaves alone' : `changes to ${tStar}`}. The closest point is ${pair(closest)}.`,
});
