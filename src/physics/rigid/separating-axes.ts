import { dot, subtract, ZERO, type Vec2 } from '../math/vector.ts';
import { edgesOf, outwardNormal, type Polygon } from './polygon.ts';

/** The stretch of an axis that a shape covers. */
export interface Shadow {
  readonly min: number;
  readonly max: number;
}

/** Moving the second shape `depth` along `normal` parts the two. */
export interface Separation {
  readonly depth: number;
  /** Length 1, from the first shape to the second. */
  readonly normal: Vec2;
}

export function shadowOn(points: Polygon, axis: Vec2): Shadow {
  let min = Infinity;
  let max = -Infinity;
  for (const p of points) {
    min = Math.min(min, dot(p, axis));
    max = Math.max(max, dot(p, axis));
  }
  return { min, max };
}

/** The shorter way out along one axis. A gap has a negative depth. */
export function separationAlong(
  a: Polygon,
  b: Polygon,
  axis: Vec2,
): Separation {
  const first = shadowOn(a, axis);
  const second = shadowOn(b, axis);
  // Not the length that they share: one may lie inside the other.
  const forwards = first.max - second.min;
  const backwards = second.max - first.min;
  return forwards <= backwards
    ? { depth: forwards, normal: axis }
    : { depth: backwards, normal: subtract(ZERO, axis) };
}

/** The only axes that need trying: the normals of both shapes. */
export function axesToTry(a: Polygon, b: Polygon): Vec2[] {
  const edges = [...edgesOf(a), ...edgesOf(b)];
  return edges.map(outwardNormal).filter((axis) => axis !== ZERO);
}

/** The least move that parts two convex shapes, or null if apart. */
export function leastSeparation(
  a: Polygon,
  b: Polygon,
): Separation | null {
  let least: Separation | null = null;
  for (const axis of axesToTry(a, b)) {
    const separation = separationAlong(a, b, axis);
    if (separation.depth < 0) return null;
    if (!least || separation.depth < least.depth) least = separation;
  }
  return least;
}
