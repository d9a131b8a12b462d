import { cross, subtract, type Vec2 } from '../math/vector.ts';
import { cornersOf } from './polygon.ts';

/** Walks through sorted points, and keeps those along one side. */
export function halfHull(sorted: readonly Vec2[]): Vec2[] {
  const kept: Vec2[] = [];
  for (const p of sorted) {
    while (kept.length >= 2) {
      const [a, b] = kept.slice(-2);
      if (cross(subtract(b, a), subtract(p, b)) > 0) break;
      kept.pop();
    }
    kept.push(p);
  }
  return kept;
}

/** The corners that a rubber band round all the points would touch. */
export function convexHull(points: readonly Vec2[]): Vec2[] {
  const sorted = [...points].sort((p, q) => p.x - q.x || p.y - q.y);
  const there = halfHull(sorted);
  const back = halfHull(sorted.reverse());
  return cornersOf([...there, ...back]);
}
