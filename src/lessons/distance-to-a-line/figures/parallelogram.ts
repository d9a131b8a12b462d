import {
  arrow,
  defineFigure,
  grid,
  label,
  labelAlong,
  num,
  operand,
  pair,
  polygon,
  spot,
} from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { add, cross, subtract } from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, pegParam } from '../../shared/pegboard.ts';
import { A, B, P } from '../numbers.ts';

export default defineFigure({
  title: 'The parallelogram on the band and the balloon',
  ...BOARD,
  params: { a: pegParam('a', A), b: pegParam('b', B), p: balloonParam(P) },
  cases: {
    flat: { params: { a: A, b: B, p: pointAlong(A, B, 0.5) } },
    worked: { params: { a: A, b: B, p: P } },
  },
  measure({ a, b, p }) {
    const [along, toP] = [subtract(b, a), subtract(p, a)];
    return { along, toP, area: Math.abs(cross(along, toP)), corner: add(p, along) };
  },
  draw: ({ a, b, p, corner, area }) => [
    grid(1, { axes: true }),
    polygon([a, b, corner, p], {
      role: 'muted',
      fillRole: 'measure',
      fill: 0.14,
      width: 1,
      dash: 'dashed',
      term: 'area',
    }),
    arrow(a, b, { role: 'surface', term: 'along' }),
    arrow(a, p, { role: 'ball', term: 'toP' }),
    spot(a, { role: 'surface', term: 'a' }),
    spot(b, { role: 'surface', term: 'b', size: 3.5 }),
    spot(p, { role: 'ball', term: 'p', size: 3.5 }),
    label(a, '$a$', { role: 'surface', term: 'a', side: subtract(a, corner) }),
    label(b, '$b$', { role: 'surface', term: 'b', side: subtract(b, p) }),
    label(p, '$p$', { role: 'ball', term: 'p', side: subtract(p, b) }),
    labelAlong(a, b, '$b − a$', { role: 'surface', term: 'along', awayFrom: p }),
    labelAlong(a, p, '$p − a$', { role: 'ball', term: 'toP', awayFrom: b }),
    label(pointAlong(b, p, 0.5), `area $${num(area)}$`, {
      role: 'measure',
      term: 'area',
      side: 'center',
      bare: true,
      readout: true,
    }),
  ],
  values: ({ along, toP, area }) => ({
    ux: num(along.x),
    uy: operand(along.y),
    wx: operand(toP.x),
    wy: operand(toP.y),
    area: num(area),
  }),
  describe: ({ along, toP, area }) =>
    `From peg a, the band is the vector ${pair(along)} and the balloon is at ${pair(toP)}. The parallelogram on them has area ${num(area)}.`,
});
