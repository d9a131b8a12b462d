// Rules that no real ball obeys, and that keep a game fun.
import { clamp } from '../math/scalar.ts';
import { angleBetween, rotate } from '../math/trig.ts';
import {
  dot,
  length,
  normalize,
  scale,
  type Vec2,
} from '../math/vector.ts';

/** Turns a shot to within `maxAngle` of `forward`, at the same speed. */
export function limitSteepness(
  velocity: Vec2,
  forward: Vec2,
  maxAngle: number,
): Vec2 {
  const angle = angleBetween(forward, velocity);
  const allowed = clamp(angle, -maxAngle, maxAngle);
  return angle === allowed
    ? velocity
    : rotate(velocity, allowed - angle);
}

/** Turns a shot at least `leastAngle` off an axis, either way along it. */
export function limitFlatness(
  velocity: Vec2,
  axis: Vec2,
  leastAngle: number,
): Vec2 {
  const along = dot(axis, velocity) < 0 ? scale(axis, -1) : axis;
  const angle = angleBetween(along, velocity);
  if (Math.abs(angle) >= leastAngle) return velocity;
  // A shot exactly along the axis has to be given a side.
  const side = angle < 0 ? -1 : 1;
  return rotate(velocity, side * leastAngle - angle);
}

/** Adds `gain` to the speed, as far as `topSpeed`. */
export function speedUp(
  velocity: Vec2,
  gain: number,
  topSpeed = Infinity,
): Vec2 {
  const speed = length(velocity);
  if (speed >= topSpeed) return velocity;
  return scale(normalize(velocity), Math.min(speed + gain, topSpeed));
}
