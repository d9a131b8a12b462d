import {
  closestPointOnSegment,
  projectOntoLine,
} from '../geometry/segment.ts';
import {
  add,
  cross,
  distance,
  dot,
  normalize,
  perpendicular,
  scale,
  subtract,
  ZERO,
  type Vec2,
} from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

/** v′ = v − (1 + e)(n·v)n. The normal has length 1. */
export function reflect(
  velocity: Vec2,
  normal: Vec2,
  restitution = 1,
): Vec2 {
  const across = scale(normal, dot(normal, velocity));
  return subtract(velocity, scale(across, 1 + restitution));
}

/** Reflects as the moving surface sees it, then adds its motion back. */
export function reflectOffMoving(
  velocity: Vec2,
  normal: Vec2,
  surfaceVelocity: Vec2,
  restitution = 1,
): Vec2 {
  const relative = subtract(velocity, surfaceVelocity);
  if (dot(relative, normal) >= 0) return velocity;
  return add(reflect(relative, normal, restitution), surfaceVelocity);
}

/** The unit vector from the segment's closest point towards p. */
export function contactNormal(
  p: Vec2,
  velocity: Vec2,
  a: Vec2,
  b: Vec2,
): Vec2 {
  const t = projectOntoLine(p, a, b);
  if (t <= 0 || t >= 1) {
    const away = normalize(subtract(p, t <= 0 ? a : b));
    if (away !== ZERO) return away;
  }
  // Beside the segment, its own direction gives an exact normal.
  const along = subtract(b, a);
  const side = normalize(perpendicular(along));
  if (side === ZERO) {
    return normalize(subtract(ZERO, velocity), { x: 0, y: -1 });
  }
  // Dead on the segment, take the side that p came from.
  const sign = cross(along, subtract(p, a)) || -dot(side, velocity);
  return sign < 0 ? subtract(ZERO, side) : side;
}

/** If touching: push out, and reflect only while approaching. */
export function bounceOffSegment(
  ball: Ball,
  a: Vec2,
  b: Vec2,
  restitution = 1,
): Ball {
  const { position, velocity, radius } = ball;
  const closest = closestPointOnSegment(position, a, b);
  if (distance(position, closest) > radius) return ball;

  const normal = contactNormal(position, velocity, a, b);
  const approaching = dot(normal, velocity) < 0;
  return {
    ...ball,
    position: add(closest, scale(normal, radius)),
    velocity: approaching
      ? reflect(velocity, normal, restitution)
      : velocity,
  };
}
