import {
  distanceToSegment,
  type Segment,
} from '../geometry/segment.ts';
import {
  cross,
  distance,
  length,
  normalize,
  subtract,
  type Vec2,
} from '../math/vector.ts';

/** The corners in order. The last is joined to the first. */
export type Polygon = readonly Vec2[];

/** Each corner, paired with the next one round. */
export function edgesOf(points: Polygon): Segment[] {
  return points.map((a, index) => {
    const b = points[(index + 1) % points.length];
    return { a, b };
  });
}

/** Length 1, and out of any polygon whose area is positive. */
export function outwardNormal({ a, b }: Segment): Vec2 {
  return normalize({ x: b.y - a.y, y: a.x - b.x });
}

/** Positive if the corners go round from the x axis towards y. */
export function signedArea(points: Polygon): number {
  let twice = 0;
  for (const { a, b } of edgesOf(points)) {
    twice += cross(subtract(a, points[0]), subtract(b, points[0]));
  }
  return twice / 2;
}

/** How far rounding may have moved a point of this polygon. */
export function toleranceOf(points: Polygon): number {
  let tolerance = 0;
  for (const p of points) {
    const forSize = 1e-12 * distance(p, points[0]);
    const forPlace = 4 * Number.EPSILON * length(p);
    tolerance = Math.max(tolerance, forSize, forPlace);
  }
  return tolerance;
}

/** The true corners, in the order that makes the area positive. */
export function cornersOf(points: Polygon): Vec2[] {
  const tolerance = toleranceOf(points);
  const corners = [...points];
  // Dropping a point changes its neighbours' turns, so go round again.
  for (let before = Infinity; corners.length < before;) {
    before = corners.length;
    for (let i = before - 1; i >= 0 && corners.length > 1; i--) {
      const last = corners[(i || corners.length) - 1];
      const next = corners[(i + 1) % corners.length];
      const bulge = distanceToSegment(corners[i], last, next);
      if (bulge <= tolerance) corners.splice(i, 1);
    }
  }
  return signedArea(corners) < 0 ? corners.reverse() : corners;
}
