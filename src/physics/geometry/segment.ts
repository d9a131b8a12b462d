import { clamp } from '../math/scalar.ts';
import {
  add,
  distance,
  dot,
  scale,
  subtract,
  type Vec2,
} from '../math/vector.ts';

export interface Segment {
  readonly a: Vec2;
  readonly b: Vec2;
  /** Half its thickness. None by default. */
  readonly radius?: number;
}

/** s(t) = a + t(b − a): a at t = 0, b at t = 1. */
export function pointAlong(a: Vec2, b: Vec2, t: number): Vec2 {
  return add(a, scale(subtract(b, a), t));
}

/** The t of the point on the endless line that is nearest to p. */
export function projectOntoLine(p: Vec2, a: Vec2, b: Vec2): number {
  const along = subtract(b, a);
  const lengthSquared = dot(along, along);
  if (lengthSquared === 0) return 0;
  return dot(subtract(p, a), along) / lengthSquared;
}

/** The point between a and b that is nearest to p. */
export function closestPointOnSegment(p: Vec2, a: Vec2, b: Vec2): Vec2 {
  const tHat = projectOntoLine(p, a, b);
  const tStar = clamp(tHat, 0, 1);
  return pointAlong(a, b, tStar);
}

/** How far p is from the segment that runs from a to b. */
export function distanceToSegment(p: Vec2, a: Vec2, b: Vec2): number {
  const closest = closestPointOnSegment(p, a, b);
  return distance(closest, p);
}
