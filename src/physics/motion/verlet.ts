import { add, scale, subtract, type Vec2 } from '../math/vector.ts';

/** The next position: repeat the last move, and add the nudge. */
export function verletStep(
  current: Vec2,
  previous: Vec2,
  acceleration: Vec2,
  dt: number,
): Vec2 {
  const lastMove = subtract(current, previous);
  const nudge = scale(acceleration, dt * dt);
  return add(add(current, lastMove), nudge);
}

/** The position one step ago: x − v δt + a δt²/2. */
export function verletStart(
  position: Vec2,
  velocity: Vec2,
  acceleration: Vec2,
  dt: number,
): Vec2 {
  const back = subtract(position, scale(velocity, dt));
  return add(back, scale(acceleration, (dt * dt) / 2));
}
