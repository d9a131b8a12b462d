import {
  arrow,
  defineFigure,
  grid,
  label,
  labelAlong,
  line,
  num,
  operand,
  pair,
  polygon,
  rightAngle,
  spot,
} from '../../../kit/index.ts';
import { distance, subtract, vec } from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, peggedBand, pegParam } from '../../shared/pegboard.ts';
import { A, B, FAR, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { footMark, lineThrough } from './parts.ts';

export default defineFigure({
  title: 'Projecting the balloon onto the line',
  ...BOARD,
  params: { a: pegParam('a', A), b: pegParam('b', B), p: balloonParam(P) },
  cases: {
    behind: { params: { a: A, b: B, p: vec(-0.5, 1.5) } },
    far: { params: { a: A, b: B, p: FAR } },
  },
  measure: stepsOf,
  draw: ({ a, b, p, foot, tHat, lengthSquared }) => [
    grid(1, { axes: true }),
    lineThrough(a, b),
    polygon([a, p, foot], { role: 'measure', fill: 0.1, width: 0, term: 'shadow' }),
    line(a, foot, { role: 'measure', width: 12, opacity: 0.3, term: 'shadow' }),
    line(p, foot, { role: 'muted', width: 1.5, dash: 'dotted' }),
    lengthSquared > 0 &&
      distance(p, foot) > 0.4 &&
      rightAngle(foot, subtract(a, b), subtract(p, foot)),
    arrow(a, p, { role: 'ball', term: 'toP' }),
    peggedBand(a, b),
    footMark(foot),
    spot(p, { role: 'ball', term: 'p' }),
    label(p, '$p$', { role: 'ball', term: 'p', side: subtract(p, a), gap: 12 }),
    distance(p, a) > 3 &&
      distance(p, foot) > 1 &&
      labelAlong(a, p, '$p − a$', { role: 'ball', term: 'toP', awayFrom: foot }),
    label(foot, `$\\hat t = ${num(tHat)}$`, {
      role: 'measure',
      term: 'foot',
      side: subtract(foot, p),
      gap: 10,
      readout: true,
    }),
  ],
  values: ({ along, toP, product, lengthSquared, tHat }) => ({
    along: pair(along),
    ux: operand(along.x),
    uy: operand(along.y),
    wx: operand(toP.x),
    wy: operand(toP.y),
    product: num(product),
    lengthSquared: num(lengthSquared),
    quotient: lengthSquared === 0 ? 'not a number' : num(tHat),
    returned: lengthSquared === 0 ? 'not reached' : num(tHat),
  }),
  describe: ({ foot, tHat }) =>
    `The balloon’s centre projects onto the line at ${pair(foot)}, where t is ${num(tHat)}.`,
});
