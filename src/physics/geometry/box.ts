import { clamp } from '../math/scalar.ts';
import {
  distance,
  length,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../math/vector.ts';

/** An upright rectangle. (x, y) is the corner with the least of each. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The point of a solid box that is nearest to p. */
export function closestPointOnBox(p: Vec2, box: Box): Vec2 {
  const x = clamp(p.x, box.x, box.x + box.width);
  const y = clamp(p.y, box.y, box.y + box.height);
  return { x, y };
}

/** How far p is from a solid box: 0 anywhere inside. */
export function distanceToBox(p: Vec2, box: Box): number {
  return distance(p, closestPointOnBox(p, box));
}

/** The unit vector from a box towards p. */
export function boxNormal(p: Vec2, box: Box): Vec2 {
  const away = subtract(p, closestPointOnBox(p, box));
  if (length(away) > 0) return normalize(away);
  // Inside, the way out is through the nearest face.
  const x = p.x - (box.x + box.width / 2);
  const y = p.y - (box.y + box.height / 2);
  return box.width / 2 - Math.abs(x) < box.height / 2 - Math.abs(y)
    ? vec(x < 0 ? -1 : 1, 0)
    : vec(0, y < 0 ? -1 : 1);
}
