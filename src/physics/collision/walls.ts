import { clamp } from '../math/scalar.ts';
import type { Ball } from '../motion/ball.ts';

/** Four walls, from (0, 0) to (width, height). */
export interface Bounds {
  readonly width: number;
  readonly height: number;
}

/** A ball's motion along one axis. */
export interface AxisMotion {
  readonly position: number;
  readonly velocity: number;
}

// Only a ball that all but fills its box can need more.
const MOST_FOLDS = 100_000;

/** Folds back a centre that went past `contact`, where it touches. */
export function foldAtWall(
  { position, velocity }: AxisMotion,
  contact: number,
  restitution = 1,
): AxisMotion {
  const overshoot = contact - position;
  const approaching = overshoot * velocity < 0;
  if (!approaching) return { position: contact, velocity };
  return {
    position: position + (1 + restitution) * overshoot,
    velocity: velocity - (1 + restitution) * velocity,
  };
}

/** Folds as often as it takes to land between `low` and `high`. */
export function foldBetween(
  motion: AxisMotion,
  low: number,
  high: number,
  restitution = 1,
): AxisMotion {
  if (high <= low) return { position: (low + high) / 2, velocity: 0 };
  for (let folds = 0; folds < MOST_FOLDS; folds++) {
    const contact = clamp(motion.position, low, high);
    if (contact === motion.position) return motion;
    motion = foldAtWall(motion, contact, restitution);
  }
  return { ...motion, position: clamp(motion.position, low, high) };
}

/** After a move: folds any overshoot back inside the four walls. */
export function bounceOffWalls(
  ball: Ball,
  { width, height }: Bounds,
  restitution = 1,
): Ball {
  const { position: p, velocity: v, radius: r } = ball;
  const sideways = { position: p.x, velocity: v.x };
  const down = { position: p.y, velocity: v.y };
  const x = foldBetween(sideways, r, width - r, restitution);
  const y = foldBetween(down, r, height - r, restitution);
  return {
    ...ball,
    position: { x: x.position, y: y.position },
    velocity: { x: x.velocity, y: y.velocity },
  };
}
