import { pointAlong } from '../geometry/segment.ts';
import {
  add,
  cross,
  distance,
  dot,
  scale,
  subtract,
  ZERO,
  type Vec2,
} from '../math/vector.ts';
import { edgesOf, signedArea, type Polygon } from './polygon.ts';
import type { Shape } from './shape.ts';

/** How hard a thing is to move, and to turn. */
export interface Mass {
  readonly mass: number;
  /** The centre of mass. */
  readonly center: Vec2;
  /** The sum of m r², about the centre of mass. */
  readonly inertia: number;
}

/** About any other point, the inertia is greater by m d². */
export function inertiaAbout(part: Mass, pivot: Vec2): number {
  const d = subtract(part.center, pivot);
  return part.inertia + part.mass * dot(d, d);
}

/** Several parts, fixed together as one. */
export function combineMasses(parts: readonly Mass[]): Mass {
  // Measuring from one of the parts keeps the numbers small.
  const start = parts[0]?.center ?? ZERO;
  let mass = 0;
  let moment = ZERO;
  for (const part of parts) {
    mass += part.mass;
    moment = add(
      moment,
      scale(subtract(part.center, start), part.mass),
    );
  }
  if (mass === 0) return { mass, center: start, inertia: 0 };
  const center = add(start, scale(moment, 1 / mass));
  let inertia = 0;
  for (const part of parts) inertia += inertiaAbout(part, center);
  return { mass, center, inertia };
}

/** The triangle on the origin, a and b, with its area's sign. */
export function triangleMass(a: Vec2, b: Vec2, density: number): Mass {
  const mass = (density * cross(a, b)) / 2;
  const center = { x: (a.x + b.x) / 3, y: (a.y + b.y) / 3 };
  const c = subtract(b, a);
  const inertia = (mass * (dot(a, a) + dot(b, b) + dot(c, c))) / 36;
  return { mass, center, inertia };
}

/** A polygon in either winding, as a fan of triangles from a corner. */
export function polygonMass(points: Polygon, density = 1): Mass {
  const corner = points[0] ?? ZERO;
  const fan = edgesOf(points.map((p) => subtract(p, corner)));
  const signed = signedArea(points) < 0 ? -density : density;
  const whole = combineMasses(
    fan.map(({ a, b }) => triangleMass(a, b, signed)),
  );
  return { ...whole, center: add(corner, whole.center) };
}

export function boxMass(
  width: number,
  height: number,
  center = ZERO,
): Mass {
  const mass = width * height;
  const inertia = (mass * (width * width + height * height)) / 12;
  return { mass, center, inertia };
}

export function circleMass(radius: number, center = ZERO): Mass {
  const mass = Math.PI * radius * radius;
  return { mass, center, inertia: (mass * radius * radius) / 2 };
}

/** A box, with half of a disc on each end. */
export function capsuleMass(a: Vec2, b: Vec2, radius: number): Mass {
  const half = distance(a, b) / 2;
  const box = boxMass(2 * half, 2 * radius);
  const disc = circleMass(radius);
  // Each half disc balances this far from its flat side, so moving it
  // out by `half` adds m((half + bulge)² − bulge²) to its inertia.
  const bulge = (4 * radius) / (3 * Math.PI);
  const moved = disc.mass * half * (half + 2 * bulge);
  return {
    mass: box.mass + disc.mass,
    center: pointAlong(a, b, 0.5),
    inertia: box.inertia + disc.inertia + moved,
  };
}

function massOfShape(shape: Shape): Mass {
  switch (shape.type) {
    case 'box':
      return boxMass(shape.width, shape.height, shape.offset);
    case 'circle':
      return circleMass(shape.radius, shape.offset);
    case 'capsule':
      return capsuleMass(shape.a, shape.b, shape.radius);
    case 'polygon':
      return polygonMass(shape.points);
  }
}

/** A body's shapes at density 1. Where two overlap, both count. */
export function massOfShapes(shapes: readonly Shape[]): Mass {
  return combineMasses(shapes.map(massOfShape));
}
