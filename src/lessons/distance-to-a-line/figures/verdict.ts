import {
  balloon,
  beside,
  defineFigure,
  fixed,
  grid,
  labelAlong,
  line,
  spot,
  withoutDust,
} from '../../../kit/index.ts';
import { distanceToLine, footOnLine } from '../../../physics/geometry/line.ts';
import { vec } from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, peggedBand, pegParam } from '../../shared/pegboard.ts';
import { A, B, FAR, P } from '../numbers.ts';

const radius = 1;

export default defineFigure({
  title: 'Touching or clear',
  ...BOARD,
  params: { a: pegParam('a', A), b: pegParam('b', B), p: balloonParam(P) },
  handles: { p: { reach: () => radius } },
  cases: {
    touching: { params: { a: A, b: B, p: vec(2.4, 3.2) } },
    far: { params: { a: A, b: B, p: FAR } },
  },
  measure({ a, b, p }) {
    const d = withoutDust(distanceToLine(p, a, b));
    return { foot: footOnLine(p, a, b), d, touching: d <= radius };
  },
  draw: ({ a, b, p, foot, d, touching }) => [
    grid(1, { axes: true }),
    peggedBand(a, b),
    balloon(p, radius, { term: 'p', glass: !touching }),
    line(p, foot, { role: 'measure', width: 3, term: 'd' }),
    spot(foot, { role: 'measure', term: 'd', size: 4 }),
    spot(p, { size: 3.5, term: 'p' }),
    d > 1.6 && labelAlong(p, foot, '$d$', { role: 'measure', term: 'd', awayFrom: a }),
  ],
  readouts: ({ d, touching }) => [
    { label: 'distance $d$', value: beside(d, radius, fixed), role: 'measure', term: 'd' },
    { label: 'radius $r$', value: fixed(radius, 2), role: 'ball', term: 'p' },
    { label: 'the test says', value: touching ? 'touching' : 'clear' },
  ],
  values: ({ d, touching }) => ({ d: beside(d, radius), touching: String(touching) }),
  describe: ({ d, touching }) =>
    `The distance is ${beside(d, radius)} and the radius is ${radius}, so the test says that the balloon is ${touching ? 'touching' : 'clear of'} the band.`,
});
