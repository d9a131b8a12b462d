import {
  distanceToSegment,
  projectOntoLine,
} from '../geometry/segment.ts';
import {
  advance,
  cross,
  dot,
  normalize,
  perpendicular,
  subtract,
  ZERO,
  type Vec2,
} from '../math/vector.ts';
import { contactNormal } from './reflect.ts';

/** A first touch, a share `t` of the way through a motion. */
export interface Hit {
  readonly t: number;
  /** Length 1, pointing from the surface to the ball. */
  readonly normal: Vec2;
}

/** The hit that comes first. A tie goes to `first`. */
export function earlier<H extends Hit>(
  first: H | null,
  second: H | null,
): H | null {
  if (!first || !second) return first ?? second;
  return second.t < first.t ? second : first;
}

/** When a moving point first comes within `reach` of a peg. */
export function sweepPeg(
  start: Vec2,
  motion: Vec2,
  peg: Vec2,
  reach: number,
): Hit | null {
  const toPeg = subtract(peg, start);
  const ahead = dot(motion, toPeg);
  const lengthSquared = dot(motion, motion);
  if (ahead <= 0 || lengthSquared === 0) return null;
  // Pythagoras on the chord, scaled by |motion| to put off dividing.
  const aside = cross(motion, toPeg);
  const chord = reach * reach * lengthSquared - aside * aside;
  if (chord < 0) return null;
  const t = Math.max(0, (ahead - Math.sqrt(chord)) / lengthSquared);
  if (t > 1) return null;
  const back = normalize(subtract(ZERO, motion));
  const away = subtract(advance(start, motion, t), peg);
  return { t, normal: reach > 0 ? normalize(away, back) : back };
}

/** When a moving point first comes within `reach` of a flat side. */
export function sweepSide(
  start: Vec2,
  motion: Vec2,
  a: Vec2,
  b: Vec2,
  reach: number,
): Hit | null {
  const side = normalize(perpendicular(subtract(b, a)));
  const height = dot(subtract(start, a), side);
  const normal = height < 0 ? subtract(ZERO, side) : side;
  const closing = -dot(motion, normal);
  if (closing <= 0) return null;
  const t = Math.max(0, (Math.abs(height) - reach) / closing);
  if (t > 1) return null;
  const along = projectOntoLine(advance(start, motion, t), a, b);
  return along >= 0 && along <= 1 ? { t, normal } : null;
}

/** The first touch of a moving circle on a segment, if any. */
export function sweepCircle(
  center: Vec2,
  radius: number,
  motion: Vec2,
  a: Vec2,
  b: Vec2,
  segmentRadius = 0,
): Hit | null {
  const reach = radius + segmentRadius;
  if (distanceToSegment(center, a, b) <= reach) {
    const normal = contactNormal(center, motion, a, b);
    return dot(normal, motion) < 0 ? { t: 0, normal } : null;
  }
  const side = sweepSide(center, motion, a, b, reach);
  const endA = sweepPeg(center, motion, a, reach);
  const endB = sweepPeg(center, motion, b, reach);
  return earlier(side, earlier(endA, endB));
}
