// A star at the origin, in units that make its pull 1 at distance 1.
import { sweepPeg } from '../collision/sweep.ts';
import {
  advance,
  dot,
  length,
  scale,
  subtract,
  ZERO,
  type Vec2,
} from '../math/vector.ts';
import type { Body } from './integrators.ts';

/** Gravity: −x/|x|³, of size 1/r². The very centre has no pull. */
export function inverseSquarePull(position: Vec2): Vec2 {
  const r = length(position);
  return r === 0 ? ZERO : scale(position, -1 / (r * r * r));
}

/** −x/|x|⁴, of size 1/r³. The very centre has no pull. */
export function inverseCubePull(position: Vec2): Vec2 {
  const r = length(position);
  return r === 0 ? ZERO : scale(position, -1 / (r * r * r * r));
}

/** For each unit of mass, under the inverse square: v²/2 − 1/r. */
export function orbitalEnergy({ position, velocity }: Body): number {
  return dot(velocity, velocity) / 2 - 1 / length(position);
}

/** One lap under the inverse square. An escape takes for ever. */
export function orbitalPeriod(body: Body): number {
  const energy = orbitalEnergy(body);
  if (energy >= 0) return Infinity;
  const halfAxis = -1 / (2 * energy);
  return 2 * Math.PI * halfAxis * Math.sqrt(halfAxis);
}

/** Where a move first reaches the star, even one that would cross it. */
export function landingOnStar(
  from: Vec2,
  to: Vec2,
  radius: number,
): Vec2 | null {
  if (length(from) <= radius) return from;
  const motion = subtract(to, from);
  const hit = sweepPeg(from, motion, ZERO, radius);
  return hit && advance(from, motion, hit.t);
}
