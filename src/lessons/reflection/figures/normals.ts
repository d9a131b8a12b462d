import {
  arrow,
  balloon,
  capsule,
  defineFigure,
  label,
  line,
  pair,
  point,
  spot,
} from '../../../kit/index.ts';
import { contactNormal } from '../../../physics/collision/reflect.ts';
import { closestPointOnSegment, pointAlong } from '../../../physics/geometry/segment.ts';
import {
  add,
  advance,
  distance,
  normalize,
  perpendicular,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { pegParam } from '../../shared/pegboard.ts';
import { directionAt, plainBand } from '../bounce-diagram.ts';

const [TILT, RADIUS] = [-10, 0.7];
const [A, B] = [scale(directionAt(TILT), -2.6), scale(directionAt(TILT), 2.6)];
const PEG_ROOM = { x: -3.4, y: -2, width: 7.6, height: 4 };

/** Places all the way round the band at which a balloon would just touch it. */
function ring(a: Vec2, b: Vec2): Vec2[] {
  const along = normalize(subtract(b, a), vec(1, 0));
  const side = perpendicular(along);
  const gaps = Math.round(distance(a, b) / 0.65);
  const shares = Array.from({ length: gaps }, (_, index) => index / gaps).slice(1);
  return [1, -1].flatMap((sign) => [
    ...shares.map((share) => advance(pointAlong(a, b, share), side, sign * RADIUS)),
    ...[-90, -60, -30, 0, 30, 60, 90].map((turn) => {
      const { x, y } = directionAt(turn);
      return advance(sign > 0 ? b : a, advance(scale(along, x), side, y), sign * RADIUS);
    }),
  ]);
}

export default defineFigure({
  title: 'The normal, all the way round a band',
  view: { x: -6, y: -3.1, width: 12.6, height: 6.3 },
  narrow: { x: -4.6, y: -3.3, width: 10, height: 6.8 },
  params: {
    a: pegParam('a', A, PEG_ROOM),
    b: pegParam('b', B, PEG_ROOM),
    p: point(4.3, 1.5, {
      label: 'Balloon $p$',
      role: 'ball',
      term: 'p',
      within: { x: -3.9, y: -2.3, width: 8.5, height: 4.6 },
      step: 0.05,
      keyStep: 0.25,
    }),
  },
  handles: { p: { reach: () => RADIUS } },
  cases: {
    beside: { params: { a: A, b: B, p: vec(0.4, 2.1) } },
    beyond: { params: { a: A, b: B, p: vec(4.3, 1.5) } },
  },
  measure: ({ a, b, p }) => ({
    closest: closestPointOnSegment(p, a, b),
    n: contactNormal(p, ZERO, a, b),
  }),
  draw: ({ a, b, p, closest, n }) => [
    capsule(a, b, RADIUS, { role: 'muted', width: 1, dash: 'dashed', fill: 0.05 }),
    ring(a, b).map((at) =>
      arrow(at, advance(at, contactNormal(at, ZERO, a, b), 0.55), {
        role: 'normal',
        width: 1.5,
        opacity: 0.5,
        term: 'quills',
      }),
    ),
    plainBand(a, b),
    balloon(p, RADIUS, { term: 'p' }),
    line(closest, p, { role: 'measure', width: 1.5, dash: 'dashed' }),
    arrow(closest, add(closest, n), { role: 'normal', width: 4, term: 'n' }),
    spot(closest, { role: 'measure', term: 'closest' }),
    spot(p, { size: 3.5, term: 'p' }),
    label(advance(closest, n, 1.45), '$n$', {
      role: 'normal',
      term: 'n',
      side: perpendicular(n),
      size: 18,
    }),
  ],
  describe: ({ closest, n }) =>
    `The closest point of the band is ${pair(closest)}, and the normal from there to the balloon is ${pair(n)}.`,
});
