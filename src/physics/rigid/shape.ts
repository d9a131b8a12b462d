import { rotate } from '../math/trig.ts';
import { add, vec, ZERO, type Vec2 } from '../math/vector.ts';
import { cornersOf, type Polygon } from './polygon.ts';

/** One convex piece of a body, given about the body's origin. */
export type Shape =
  | {
      readonly type: 'box';
      readonly width: number;
      readonly height: number;
      readonly offset?: Vec2;
    }
  | {
      readonly type: 'circle';
      readonly radius: number;
      readonly offset?: Vec2;
    }
  | {
      readonly type: 'capsule';
      readonly a: Vec2;
      readonly b: Vec2;
      readonly radius: number;
    }
  | { readonly type: 'polygon'; readonly points: Polygon };

/**
 * Any shape, as a convex core grown by a radius. The core is a point, a
 * segment, or the true corners of a polygon whose area is positive.
 */
export interface Outline {
  readonly points: Vec2[];
  readonly radius: number;
}

function boxCorners(
  width: number,
  height: number,
  center: Vec2,
): Vec2[] {
  const x = width / 2;
  const y = height / 2;
  const corners = [vec(-x, -y), vec(x, -y), vec(x, y), vec(-x, y)];
  return corners.map((corner) => add(center, corner));
}

export function outlineOf(shape: Shape): Outline {
  switch (shape.type) {
    case 'box': {
      const { width, height, offset = ZERO } = shape;
      return { points: boxCorners(width, height, offset), radius: 0 };
    }
    case 'circle':
      return { points: [shape.offset ?? ZERO], radius: shape.radius };
    case 'capsule':
      return {
        points: cornersOf([shape.a, shape.b]),
        radius: shape.radius,
      };
    case 'polygon':
      return { points: cornersOf(shape.points), radius: 0 };
  }
}

/** An outline turned about its origin, then moved to `position`. */
export function placeOutline(
  outline: Outline,
  position: Vec2,
  angle: number,
): Outline {
  const points = outline.points.map((p) =>
    add(position, rotate(p, angle)),
  );
  return { points, radius: outline.radius };
}
