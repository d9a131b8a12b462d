import { dot, scale, subtract, type Vec2 } from '../math/vector.ts';

/** The part of v that runs along a direction of length 1. */
export function partAlong(v: Vec2, direction: Vec2): Vec2 {
  return scale(direction, dot(direction, v));
}

/** v′ = 2(u·v)u − v. The direction u has length 1. */
export function reflectAlong(velocity: Vec2, direction: Vec2): Vec2 {
  const along = partAlong(velocity, direction);
  return subtract(scale(along, 2), velocity);
}
