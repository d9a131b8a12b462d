import {
  arrow,
  balloon,
  defineFigure,
  grid,
  labelAlong,
  num,
  pair,
  peg,
  spot,
} from '../../../kit/index.ts';
import { distance, subtract, vec, ZERO } from '../../../physics/vector.ts';
import { vectorParam } from '../arrows.ts';

const RADIUS = 0.5;

export default defineFigure({
  title: 'The move from a to b',
  view: { x: -3.4, y: -1, width: 14, height: 6.6 },
  narrow: { x: -1.2, y: -1.2, width: 9.4, height: 7 },
  params: { a: vectorParam('a', vec(2, 4)), b: vectorParam('b', vec(7, 2)) },
  handles: { a: { reach: () => RADIUS } },
  measure: ({ a, b }) => ({ move: subtract(b, a), apart: distance(a, b) }),
  draw: ({ a, b }) => [
    grid(1),
    balloon(a, RADIUS, { opacity: 0.55, term: 'a' }),
    peg(b, 0.16, { term: 'b' }),
    arrow(ZERO, a, { role: 'ball', width: 2, term: 'a' }),
    arrow(ZERO, b, { role: 'surface', width: 2, term: 'b' }),
    arrow(a, b, { role: 'measure', width: 3.5, term: 'move' }),
    spot(ZERO, { term: 'origin' }),
    labelAlong(ZERO, a, '$a$', { role: 'ball', term: 'a', awayFrom: b, size: 16 }),
    labelAlong(ZERO, b, '$b$', { role: 'surface', term: 'b', awayFrom: a, size: 16 }),
    labelAlong(a, b, '$b − a$', { role: 'measure', term: 'move', awayFrom: ZERO, size: 16 }),
  ],
  values: ({ a, b, move }) => ({ a: pair(a), b: pair(b), move: pair(move) }),
  describe: ({ a, b, move, apart }) =>
    `From the balloon at ${pair(a)} to the peg at ${pair(b)} is the move ${pair(move)}, of length ${num(apart)}.`,
});
