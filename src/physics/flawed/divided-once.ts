import { distance, dot, subtract, type Vec2 } from '../math/vector.ts';

/** Gives the shadow in grid units, where t should count band lengths. */
export function projectDividingOnce(p: Vec2, a: Vec2, b: Vec2): number {
  const length = distance(a, b);
  if (length === 0) return 0;
  return dot(subtract(p, a), subtract(b, a)) / length;
}
