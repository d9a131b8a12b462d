import { fallFreely } from '../collision/floor-bounce.ts';
import {
  foldAtWall,
  type AxisMotion,
  type Bounds,
} from '../collision/walls.ts';
import { clamp } from '../math/scalar.ts';
import type { Ball } from '../motion/ball.ts';

/** Past a wall? Then go the other way. */
export function flipIfOutside(
  { position, velocity }: AxisMotion,
  low: number,
  high: number,
): AxisMotion {
  const outside = position < low || position > high;
  return { position, velocity: outside ? -velocity : velocity };
}

/** Folds without asking which way the ball is going. */
export function foldBlindly(
  { position, velocity }: AxisMotion,
  low: number,
  high: number,
): AxisMotion {
  const overshoot = clamp(position, low, high) - position;
  if (overshoot === 0) return { position, velocity };
  return { position: position + 2 * overshoot, velocity: -velocity };
}

/** Trusts one fold to bring the ball back inside. */
export function foldOnlyOnce(
  motion: AxisMotion,
  low: number,
  high: number,
): AxisMotion {
  const contact = clamp(motion.position, low, high);
  if (contact === motion.position) return motion;
  return foldAtWall(motion, contact);
}

/** Falls for a whole step, then folds as if the speed were steady. */
export function fallThenFold(
  motion: AxisMotion,
  contact: number,
  gravity: number,
  dt: number,
): AxisMotion {
  const end = fallFreely(motion, gravity, dt);
  return end.position > contact ? foldAtWall(end, contact) : end;
}

/** `bounceOffWalls` with another rule for each axis. */
export function bounceOffWallsBy(
  rule: typeof flipIfOutside,
  ball: Ball,
  { width, height }: Bounds,
): Ball {
  const { position: p, velocity: v, radius: r } = ball;
  const x = rule({ position: p.x, velocity: v.x }, r, width - r);
  const y = rule({ position: p.y, velocity: v.y }, r, height - r);
  return {
    ...ball,
    position: { x: x.position, y: y.position },
    velocity: { x: x.velocity, y: y.velocity },
  };
}
