import { ball, defineFigure, num, range, strokes } from '../../../kit/index.ts';
import { scanPairs } from '../../../physics/collision/neighbours.ts';
import { fromAngle } from '../../../physics/math/trig.ts';
import { vec } from '../../../physics/math/vector.ts';

export default defineFigure({
  title: 'A thread for every pair',
  view: { x: -220, y: -115, width: 440, height: 230 },
  narrow: { x: -125, y: -115, width: 250, height: 230 },
  params: { n: range(10, { label: 'Balls $n$', role: 'ball', min: 2, max: 40, step: 1 }) },
  cases: { twenty: { params: { n: 20 } }, forty: { params: { n: 40 } } },
  measure({ n }) {
    const ring = Array.from({ length: n }, (_, index) => fromAngle((2 * Math.PI * index) / n, 100));
    return { ring, ...scanPairs(ring, Infinity) };
  },
  draw({ n, ring, found }, { narrow }) {
    const places = ring.map(({ x, y }) => vec(narrow ? x : 1.95 * x, y));
    const threads = (first: boolean): number[] =>
      found
        .filter(([j]) => (j === 0) === first)
        .flatMap(([j, i]) => [places[j].x, places[j].y, places[i].x, places[i].y]);
    return [
      strokes(threads(false), { role: 'muted', width: n > 24 ? 0.6 : 1, opacity: 0.55 }),
      strokes(threads(true), { role: 'measure', width: n > 24 ? 1.25 : 2, term: 'one' }),
      places.map((place) => ball(place, n > 24 ? 6 : 8)),
    ];
  },
  readouts: ({ n, tests }) => [
    { label: 'from one ball', value: num(n - 1), role: 'measure', term: 'one' },
    { label: 'pairs', value: num(tests) },
  ],
  values: ({ n, tests }) => ({ n: num(n), others: num(n - 1), pairs: num(tests) }),
  describe: ({ n, tests }) =>
    `${n} balls stand in a ring, with a thread between every two: ${tests} in all.`,
});
