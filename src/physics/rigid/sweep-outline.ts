import { earlier, sweepCircle, type Hit } from '../collision/sweep.ts';
import {
  distanceToSegment,
  type Segment,
} from '../geometry/segment.ts';
import { cross, dot, subtract, type Vec2 } from '../math/vector.ts';
import { containsPoint, distanceToEdges } from './contains.ts';
import {
  cornersOf,
  edgesOf,
  outwardNormal,
  toleranceOf,
  type Polygon,
} from './polygon.ts';
import type { Outline } from './shape.ts';

/** When a moving point goes in through an edge of a polygon. */
export function rayThroughEdge(
  start: Vec2,
  motion: Vec2,
  edge: Segment,
): Hit | null {
  const toA = subtract(edge.a, start);
  const toB = subtract(edge.b, start);
  // Two edges agree on which side of the path their shared corner
  // lies, so no ray can slip between them.
  if (cross(motion, toA) < 0 || cross(motion, toB) > 0) return null;
  const normal = outwardNormal(edge);
  const t = dot(toA, normal) / dot(motion, normal);
  return dot(motion, normal) < 0 && t >= 0 && t <= 1
    ? { t, normal }
    : null;
}

/** The edges nearest to p. At a corner there are two. */
function nearestEdges(points: Polygon, p: Vec2): Segment[] {
  const near = distanceToEdges(points, p) + toleranceOf(points);
  return edgesOf(points).filter(
    ({ a, b }) => distanceToSegment(p, a, b) <= near,
  );
}

/** From inside, it is a hit at once unless a nearest face is left. */
function sweepFromInside(
  start: Vec2,
  motion: Vec2,
  points: Polygon,
): Hit | null {
  const normals = nearestEdges(points, start).map(outwardNormal);
  const leaving = normals.some((normal) => dot(normal, motion) >= 0);
  return leaving ? null : { t: 0, normal: normals[0] };
}

/**
 * The first touch of a moving circle on an outline, if any. One that
 * already touches hits at t = 0 if it is going deeper, or else never.
 */
export function sweepOutline(
  center: Vec2,
  radius: number,
  motion: Vec2,
  outline: Outline,
): Hit | null {
  const { points } = outline;
  const solid = points.length >= 3;
  if (solid && containsPoint(points, center)) {
    return sweepFromInside(center, motion, points);
  }
  const reach = radius + outline.radius;
  const touching = distanceToEdges(points, center) <= reach;
  const edges = touching
    ? nearestEdges(points, center)
    : edgesOf(points);
  let first: Hit | null = null;
  for (const edge of edges) {
    const hit =
      solid && reach === 0
        ? rayThroughEdge(center, motion, edge)
        : sweepCircle(center, reach, motion, edge.a, edge.b);
    first = earlier(first, hit);
  }
  return first;
}

/** The first touch on a convex polygon, if any. Radius 0 is a ray. */
export function sweepPolygon(
  center: Vec2,
  radius: number,
  motion: Vec2,
  points: Polygon,
): Hit | null {
  const outline = { points: cornersOf(points), radius: 0 };
  return sweepOutline(center, radius, motion, outline);
}
