import { add, advance, scale, type Vec2 } from '../math/vector.ts';

export interface Body {
  readonly position: Vec2;
  readonly velocity: Vec2;
}

/** The force on a body at a position, divided by its mass. */
export type AccelerationAt = (position: Vec2) => Vec2;

/** A way to find where a body is, and how fast, `dt` later. */
export type Integrator = (
  body: Body,
  accelerationAt: AccelerationAt,
  dt: number,
) => Body;

/** Moves at the old velocity. First order; orbits gain energy. */
export function eulerStep(
  { position, velocity }: Body,
  accelerationAt: AccelerationAt,
  dt: number,
): Body {
  return {
    position: advance(position, velocity, dt),
    velocity: advance(velocity, accelerationAt(position), dt),
  };
}

/** Moves at the new velocity. First order; orbits last. */
export function semiImplicitEulerStep(
  { position, velocity }: Body,
  accelerationAt: AccelerationAt,
  dt: number,
): Body {
  velocity = advance(velocity, accelerationAt(position), dt);
  return { position: advance(position, velocity, dt), velocity };
}

/** Blends four trial steps. Fourth order; orbits slowly decay. */
export function rk4Step(
  { position, velocity }: Body,
  accelerationAt: AccelerationAt,
  dt: number,
): Body {
  const a1 = accelerationAt(position);
  const v2 = advance(velocity, a1, dt / 2);
  const a2 = accelerationAt(advance(position, velocity, dt / 2));
  const v3 = advance(velocity, a2, dt / 2);
  const a3 = accelerationAt(advance(position, v2, dt / 2));
  const v4 = advance(velocity, a3, dt);
  const a4 = accelerationAt(advance(position, v3, dt));
  return {
    position: advance(position, blend(velocity, v2, v3, v4), dt),
    velocity: advance(velocity, blend(a1, a2, a3, a4), dt),
  };
}

/** An average in which the two middle samples count double. */
function blend(a: Vec2, b: Vec2, c: Vec2, d: Vec2): Vec2 {
  return scale(add(add(a, d), scale(add(b, c), 2)), 1 / 6);
}
