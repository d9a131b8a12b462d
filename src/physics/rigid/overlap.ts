import { pointAlong, type Segment } from '../geometry/segment.ts';
import { clamp } from '../math/scalar.ts';
import {
  distance,
  dot,
  subtract,
  ZERO,
  type Vec2,
} from '../math/vector.ts';
import {
  cornersOf,
  edgesOf,
  outwardNormal,
  type Polygon,
} from './polygon.ts';
import { leastSeparation, type Separation } from './separating-axes.ts';

export interface Overlap extends Separation {
  /** One or two, on the edge of one shape that went into the other. */
  readonly points: Vec2[];
}

export interface SunkPoint {
  readonly point: Vec2;
  readonly depth: number;
}

/** 1 if an edge faces straight along a direction, and less if not. */
export function squareness(edge: Segment, direction: Vec2): number {
  return dot(outwardNormal(edge), direction);
}

export function edgeFacing(points: Polygon, direction: Vec2): Segment {
  return edgesOf(points).reduce((best, edge) =>
    squareness(edge, direction) > squareness(best, direction)
      ? edge
      : best,
  );
}

/** The two edges that meet: the reference edge, then the incident. */
export function meetingEdges(
  a: Polygon,
  b: Polygon,
  normal: Vec2,
): [Segment, Segment] {
  const back = subtract(ZERO, normal);
  const ofA = edgeFacing(a, normal);
  const ofB = edgeFacing(b, back);
  // The squarer edge is the reference. If they tie, the longer is.
  const lead =
    squareness(ofA, normal) - squareness(ofB, back) ||
    distance(ofA.a, ofA.b) - distance(ofB.a, ofB.b);
  return lead >= 0 ? [ofA, ofB] : [ofB, ofA];
}

/** Cuts off what lies behind `start`, looking towards `end`. */
export function clipEdge(
  edge: Segment,
  start: Vec2,
  end: Vec2,
): Segment {
  const { a, b } = edge;
  const aheadA = dot(subtract(a, start), subtract(end, start));
  const aheadB = dot(subtract(b, start), subtract(end, start));
  if (aheadA >= 0 && aheadB >= 0) return edge;
  const cut = pointAlong(a, b, clamp(aheadA / (aheadA - aheadB), 0, 1));
  return { a: aheadA < 0 ? cut : a, b: aheadB < 0 ? cut : b };
}

/** Clips one edge to the other's ends, and keeps the ends that sank. */
export function sunkPoints(
  reference: Segment,
  incident: Segment,
): SunkPoint[] {
  const once = clipEdge(incident, reference.a, reference.b);
  const { a, b } = clipEdge(once, reference.b, reference.a);
  const out = outwardNormal(reference);
  const ends = (distance(a, b) > 0 ? [a, b] : [a]).map((point) => {
    return { point, depth: dot(subtract(reference.a, point), out) };
  });
  // In a bare touch, rounding may leave even the deeper end outside.
  const deepest = Math.max(...ends.map(({ depth }) => depth));
  return ends.filter(({ depth }) => depth >= 0 || depth === deepest);
}

/**
 * How two convex polygons in either winding overlap, or null if they
 * are apart or both flat. A touch is an overlap of depth 0.
 */
export function overlapPolygons(
  a: Polygon,
  b: Polygon,
): Overlap | null {
  const first = cornersOf(a);
  const second = cornersOf(b);
  if (first.length < 3 && second.length < 3) return null;
  const least = leastSeparation(first, second);
  if (!least) return null;
  const edges = meetingEdges(first, second, least.normal);
  const points = sunkPoints(...edges).map(({ point }) => point);
  return { ...least, points };
}
