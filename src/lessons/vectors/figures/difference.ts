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
  type Drawing,
} from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import {
  advance,
  cross,
  distance,
  normalize,
  perpendicular,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { GUIDE, vectorParam } from '../arrows.ts';

const RADIUS = 0.5;

/** One leg of the way round by the origin, drawn just outside the triangle. */
function detour(from: Vec2, to: Vec2, third: Vec2, text: string, pixel: number): Drawing {
  const along = subtract(to, from);
  const gap = (cross(along, subtract(third, from)) > 0 ? -16 : 16) * pixel;
  const [tail, tip] = [0.22, 0.82].map((share) =>
    advance(pointAlong(from, to, share), normalize(perpendicular(along)), gap),
  );
  return [
    arrow(tail, tip, { ...GUIDE, width: 2, term: 'detour' }),
    labelAlong(tail, tip, text, { role: 'muted', term: 'detour', awayFrom: third, readout: true }),
  ];
}

export default defineFigure({
  title: 'The move from a to b',
  view: { x: -3.4, y: -1, width: 14, height: 6.6 },
  narrow: { x: -1.5, y: -1.2, width: 9.7, height: 7 },
  params: { a: vectorParam('a', vec(2, 4)), b: vectorParam('b', vec(7, 2)) },
  handles: { a: { reach: () => RADIUS } },
  measure: ({ a, b }) => ({ move: subtract(b, a), apart: distance(a, b) }),
  draw: ({ a, b }, { pixel }) => [
    grid(1),
    detour(a, ZERO, b, 'first $−a$', pixel),
    detour(ZERO, b, a, 'then $b$', pixel),
    balloon(a, RADIUS, { glass: true, term: 'a' }),
    peg(b, 0.16, { term: 'b' }),
    arrow(ZERO, a, { role: 'ball', width: 2, term: 'a' }),
    arrow(ZERO, b, { role: 'surface', width: 2, term: 'b' }),
    arrow(a, b, { role: 'measure', width: 3.5, term: 'move' }),
    spot(ZERO, { term: 'origin' }),
    labelAlong(ZERO, a, '$a$', { role: 'ball', term: 'a', awayFrom: subtract(ZERO, b), size: 16 }),
    labelAlong(ZERO, b, '$b$', {
      role: 'surface',
      term: 'b',
      awayFrom: subtract(ZERO, a),
      size: 16,
    }),
    labelAlong(a, b, '$b − a$', {
      role: 'measure',
      term: 'move',
      awayFrom: ZERO,
      size: 16,
      readout: true,
    }),
  ],
  values: ({ a, b, move }) => ({ a: pair(a), b: pair(b), move: pair(move) }),
  describe: ({ a, b, move, apart }) =>
    `From the balloon at ${pair(a)} to the peg at ${pair(b)} is the move ${pair(move)}, of length ${num(apart)}.`,
});
