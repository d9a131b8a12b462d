import { advance, scale, subtract, type Vec2 } from '../math/vector.ts';
import type { AccelerationAt } from './integrators.ts';
import { verletStart, verletStep } from './verlet.ts';

/** `current` and the positions after it, up to any landing. */
export function verletPath(
  current: Vec2,
  previous: Vec2,
  accelerationAt: AccelerationAt,
  dt: number,
  steps: number,
  findLanding?: (from: Vec2, to: Vec2) => Vec2 | null,
): Vec2[] {
  const path = [current];
  for (let step = 0; step < steps; step++) {
    const acceleration = accelerationAt(current);
    const next = verletStep(current, previous, acceleration, dt);
    const landing = findLanding?.(current, next);
    if (landing) return [...path, landing];
    path.push(next);
    previous = current;
    current = next;
  }
  return path;
}

/** The velocity at `current`: verletStart, worked backwards. */
export function verletVelocity(
  current: Vec2,
  previous: Vec2,
  acceleration: Vec2,
  dt: number,
): Vec2 {
  const average = scale(subtract(current, previous), 1 / dt);
  return advance(average, acceleration, dt / 2);
}

/** The previous position to use when the step changes length. */
export function verletRetime(
  current: Vec2,
  previous: Vec2,
  acceleration: Vec2,
  oldDt: number,
  newDt: number,
): Vec2 {
  const v = verletVelocity(current, previous, acceleration, oldDt);
  return verletStart(current, v, acceleration, newDt);
}
