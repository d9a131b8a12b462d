import { pointAlong } from '../geometry/segment.ts';
import { power } from '../math/power.ts';
import type { Vec2 } from '../math/vector.ts';

/** The share of a gap to close in `dt` seconds. */
export function easingShare(sharePer60th: number, dt: number): number {
  const left = power(1 - sharePer60th, 60 * dt);
  return 1 - left;
}

/** Part of the way to the target, at the same pace on any screen. */
export function easeTowards(
  position: Vec2,
  target: Vec2,
  sharePer60th: number,
  dt: number,
): Vec2 {
  return pointAlong(position, target, easingShare(sharePer60th, dt));
}
