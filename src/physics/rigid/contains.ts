import { distanceToSegment } from '../geometry/segment.ts';
import { cross, subtract, type Vec2 } from '../math/vector.ts';
import { edgesOf, toleranceOf, type Polygon } from './polygon.ts';
import type { Outline } from './shape.ts';

/** How far p is from the nearest edge, whether inside or out. */
export function distanceToEdges(points: Polygon, p: Vec2): number {
  let least = Infinity;
  for (const { a, b } of edgesOf(points)) {
    least = Math.min(least, distanceToSegment(p, a, b));
  }
  return least;
}

/** Whether p is in a polygon, convex or not. The boundary counts. */
export function containsPoint(points: Polygon, p: Vec2): boolean {
  if (distanceToEdges(points, p) <= toleranceOf(points)) return true;
  // From inside, a walk to the right crosses an odd number of edges.
  let inside = false;
  for (const { a, b } of edgesOf(points)) {
    if (a.y > p.y === b.y > p.y) continue;
    const side = cross(subtract(b, a), subtract(p, a));
    if (side * (b.y - a.y) > 0) inside = !inside;
  }
  return inside;
}

/** Whether p is in the core, or within the radius of it. */
export function outlineContains(outline: Outline, p: Vec2): boolean {
  const { points, radius } = outline;
  return (
    distanceToEdges(points, p) <= radius || containsPoint(points, p)
  );
}
