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
import { add, advance, perpendicular, scale, vec, ZERO } from '../../../physics/math/vector.ts';
import { directionAt, plainBand } from '../bounce-diagram.ts';

const [TILT, RADIUS] = [-10, 0.7];
const [A, B] = [scale(directionAt(TILT), -2.6), scale(directionAt(TILT), 2.6)];
const SIDE = perpendicular(directionAt(TILT));

/** Places all the way round the band at which a balloon would just touch it. */
const RING = [1, -1].flatMap((sign) => [
  ...[1, 2, 3, 4, 5, 6, 7].map((eighths) =>
    advance(pointAlong(A, B, eighths / 8), SIDE, sign * RADIUS),
  ),
  ...[-90, -60, -30, 0, 30, 60, 90].map((turn) =>
    advance(sign > 0 ? B : A, directionAt(TILT + turn), sign * RADIUS),
  ),
]);

export default defineFigure({
  title: 'The normal, all the way round a band',
  view: { x: -6, y: -3.1, width: 12.6, height: 6.3 },
  narrow: { x: -4.6, y: -3.3, width: 10, height: 6.8 },
  params: {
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
  cases: { beside: { params: { p: vec(0.4, 2.1) } }, beyond: { params: { p: vec(4.3, 1.5) } } },
  measure: ({ p }) => ({
    closest: closestPointOnSegment(p, A, B),
    n: contactNormal(p, ZERO, A, B),
  }),
  draw: ({ p, closest, n }) => [
    capsule(A, B, RADIUS, { role: 'muted', width: 1, dash: 'dashed', fill: 0.05 }),
    RING.map((at) =>
      arrow(at, advance(at, contactNormal(at, ZERO, A, B), 0.55), {
        role: 'normal',
        width: 1.5,
        opacity: 0.5,
        term: 'quills',
      }),
    ),
    plainBand(A, B),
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
