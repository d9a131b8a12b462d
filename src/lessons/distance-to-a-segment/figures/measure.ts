import {
  balloon,
  defineFigure,
  grid,
  labelAlong,
  num,
  operand,
  pair,
  polyline,
} from '../../../kit/index.ts';
import { subtract, vec } from '../../../physics/vector.ts';
import { BOARD, balloonParam, pegParam } from '../../pegboard.ts';
import { A, B, FAR, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { bandFacing, RADIUS, tape } from './parts.ts';

export default defineFigure({
  title: 'Measuring to the closest point',
  view: { ...BOARD.view, height: 10.4 },
  narrow: { ...BOARD.narrow, height: 10.4 },
  params: { a: pegParam('a', A), b: pegParam('b', B), p: balloonParam(FAR) },
  handles: { p: { reach: () => RADIUS } },
  cases: { beside: { params: { a: A, b: B, p: P } }, far: { params: { a: A, b: B, p: FAR } } },
  measure(params) {
    const steps = stepsOf(params);
    return { ...steps, gap: subtract(steps.closest, params.p) };
  },
  draw({ a, b, p, closest, gap, d }) {
    const corner = vec(closest.x, p.y);
    const side = { role: 'muted', term: 'sides' } as const;
    const [wide, tall] = [Math.abs(gap.x), Math.abs(gap.y)];
    return [
      grid(1, { axes: true }),
      balloon(p, RADIUS, { term: 'p', opacity: d <= RADIUS ? 1 : 0.45 }),
      polyline([closest, corner, p], { ...side, width: 1.5, dash: 'dashed' }),
      bandFacing(p, a, b),
      tape(p, closest),
      wide > 1 &&
        tall > 1 && [
          labelAlong(corner, p, `$${num(wide)}$`, { ...side, awayFrom: closest }),
          labelAlong(closest, corner, `$${num(tall)}$`, { ...side, awayFrom: p }),
        ],
      labelAlong(p, closest, d > 3 ? `$d = ${num(d)}$` : '$d$', {
        role: 'measure',
        term: 'd',
        awayFrom: corner,
        readout: true,
      }),
    ];
  },
  values: ({ closest, gap, d }) => ({
    closest: pair(closest),
    dx: operand(gap.x),
    dy: operand(gap.y),
    d: num(d),
  }),
  describe: ({ closest, d }) =>
    `The closest point is ${pair(closest)}, at a distance of ${num(d)}. The balloon is ${d <= RADIUS ? 'touching' : 'clear of'} the band.`,
});
