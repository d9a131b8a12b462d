import { length, type Vec2 } from '../math/vector.ts';

/** Forgets that the zero vector has no length to divide by. */
export function normalizeUnguarded(v: Vec2): Vec2 {
  const size = length(v);
  return { x: v.x / size, y: v.y / size };
}
