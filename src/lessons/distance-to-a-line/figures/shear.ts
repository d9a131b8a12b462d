import {
  defineFigure,
  dimension,
  endlessLine,
  grid,
  label,
  labelAlong,
  line,
  num,
  percent,
  polygon,
  range,
  rightAngle,
  spot,
} from '../../../kit/index.ts';
import { distanceToLine, footOnLine } from '../../../physics/geometry/line.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { add, advance, cross, distance, subtract } from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, peggedBand, pegParam, pegsApart } from '../../shared/pegboard.ts';
import { A, B, P } from '../numbers.ts';

const RAIL = { role: 'muted', width: 1, dash: 'dashed' } as const;

export default defineFigure({
  title: 'Area divided by base is height',
  ...BOARD,
  params: {
    a: pegParam('a', A),
    b: pegParam('b', B),
    p: balloonParam(P),
    squared: range(0, {
      label: 'Square it up',
      role: 'measure',
      min: 0,
      max: 1,
      step: 0.01,
      format: percent,
    }),
  },
  handles: pegsApart(),
  cases: { rectangle: { params: { squared: 1 } }, worked: { params: { a: A, b: B, p: P } } },
  measure({ a, b, p, squared }) {
    const along = subtract(b, a);
    const foot = footOnLine(p, a, b);
    // The far side slides along its rail until it stands square over the band.
    const top = advance(p, subtract(a, foot), squared);
    return {
      along,
      base: distance(a, b),
      foot,
      top,
      area: Math.abs(cross(along, subtract(top, a))),
      d: distanceToLine(p, a, b),
    };
  },
  draw: ({ a, b, p, along, base, foot, top, area, d, squared }) => [
    grid(1, { axes: true }),
    endlessLine(a, b, RAIL),
    endlessLine(p, add(p, along), { ...RAIL, term: 'rail' }),
    squared > 0 && polygon([a, b, add(p, along), p], { role: 'muted', width: 1, dash: 'dotted' }),
    polygon([a, b, add(top, along), top], { role: 'measure', fill: 0.14, width: 1, term: 'area' }),
    line(top, add(top, along), { role: 'measure', width: 1.5, term: 'area' }),
    d > 0.4 && rightAngle(foot, along, subtract(p, foot)),
    dimension(foot, p, { role: 'measure', width: 3, term: 'd' }),
    peggedBand(a, b),
    spot(p, { role: 'ball', term: 'p', size: 6 }),
    label(p, '$p$', { role: 'ball', term: 'p', side: subtract(p, foot) }),
    labelAlong(a, b, `base $${num(base)}$`, { role: 'surface', term: 'band', awayFrom: p }),
    labelAlong(foot, p, '$d$', { role: 'measure', term: 'd', awayFrom: add(foot, along) }),
    label(pointAlong(b, advance(top, along, 0.4), 0.5), `area $${num(area)}$`, {
      role: 'measure',
      term: 'area',
      side: 'center',
      bare: true,
      readout: true,
    }),
  ],
  values: ({ area, base, d }) => ({ area: num(area), base: num(base), d: num(d) }),
  describe: ({ area, base, d, squared }) =>
    `The ${squared === 1 ? 'rectangle' : 'parallelogram'} has area ${num(area)} and base ${num(base)}, so its height is ${num(d)}.`,
});
