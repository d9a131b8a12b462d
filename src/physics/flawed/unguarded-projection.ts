import { pointAlong } from '../geometry/segment.ts';
import { clamp } from '../math/scalar.ts';
import { distance, dot, subtract, type Vec2 } from '../math/vector.ts';

/** The four steps, trusting that a and b are apart. */
export function distanceWithoutGuard(
  p: Vec2,
  a: Vec2,
  b: Vec2,
): number {
  const along = subtract(b, a);
  const lengthSquared = dot(along, along);
  const tHat = dot(subtract(p, a), along) / lengthSquared;
  const tStar = clamp(tHat, 0, 1);
  return distance(pointAlong(a, b, tStar), p);
}
