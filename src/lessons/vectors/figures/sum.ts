import { arrow, defineFigure, grid, labelAlong, pair, spot } from '../../../kit/index.ts';
import { add, subtract, vec, ZERO } from '../../../physics/math/vector.ts';
import { GUIDE, vectorParam } from '../arrows.ts';

export default defineFigure({
  title: 'Adding, tip to tail',
  view: { x: -3.5, y: -4, width: 14, height: 6.6 },
  narrow: { x: -1, y: -4.4, width: 9.4, height: 7.2 },
  params: {
    a: vectorParam('a', vec(5, 1)),
    b: vectorParam('b', vec(2, -3), { x: -14, y: -7, width: 28, height: 14 }),
  },
  handles: { b: { at: ({ a, b }) => add(a, b), from: (to, { a }) => subtract(to, a) } },
  measure: ({ a, b }) => ({ sum: add(a, b) }),
  draw: ({ a, b, sum }) => [
    grid(1),
    arrow(ZERO, b, { ...GUIDE, term: 'other' }),
    arrow(b, sum, { ...GUIDE, term: 'other' }),
    arrow(ZERO, a, { role: 'ball', width: 3, term: 'a' }),
    arrow(a, sum, { role: 'surface', width: 3, term: 'b' }),
    arrow(ZERO, sum, { role: 'measure', width: 3, term: 'sum' }),
    spot(ZERO),
    labelAlong(ZERO, a, '$a$', { role: 'ball', term: 'a', awayFrom: sum, size: 16 }),
    labelAlong(a, sum, '$b$', { role: 'surface', term: 'b', awayFrom: ZERO, size: 16 }),
    labelAlong(ZERO, sum, '$a + b$', { role: 'measure', term: 'sum', awayFrom: a, size: 16 }),
  ],
  values: ({ a, b, sum }) => ({ a: pair(a), b: pair(b), sum: pair(sum) }),
  describe: ({ a, b, sum }) =>
    `The move ${pair(a)}, followed by the move ${pair(b)}, makes the move ${pair(sum)}.`,
});
