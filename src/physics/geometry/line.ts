import {
  cross,
  distance,
  length,
  subtract,
  type Vec2,
} from '../math/vector.ts';
import { pointAlong, projectOntoLine } from './segment.ts';

/** How far p is from the endless line through a and b. */
export function distanceToLine(p: Vec2, a: Vec2, b: Vec2): number {
  const along = subtract(b, a);
  const base = length(along);
  if (base === 0) return distance(p, a);
  const area = Math.abs(cross(along, subtract(p, a)));
  return area / base;
}

/** The point of the endless line that is nearest to p. */
export function footOnLine(p: Vec2, a: Vec2, b: Vec2): Vec2 {
  return pointAlong(a, b, projectOntoLine(p, a, b));
}
