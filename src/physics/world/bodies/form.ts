// What the solver needs to know of a body's shapes. It is worked out once for each list of them.
import { dot, normalize, subtract, length, vec, type Vec2 } from '../../math/vector.ts';
import { massOfShapes } from '../../rigid/mass.ts';
import { outlineOf, type Outline, type Shape } from '../../rigid/shape.ts';

/** One shape, about its body's centre of mass. */
export interface Part {
  /** Four numbers a corner: its x and y, and the normal of the edge that starts there. */
  readonly corners: readonly number[];
  readonly radius: number;
  readonly middleX: number;
  readonly middleY: number;
  /** From the middle to the farthest corner. */
  readonly spread: number;
  /** Across the widest circle that fits round the middle. Every tolerance is a share of this. */
  readonly size: number;
}

export interface Form {
  readonly parts: readonly Part[];
  readonly centerX: number;
  readonly centerY: number;
  readonly inertiaPerMass: number;
  /** From the centre of mass to the farthest point. */
  readonly reach: number;
}

const forms = new WeakMap<readonly Shape[], Form>();
/** A row of like bodies shares one form, which is quicker to make and to read. */
let last: { readonly text: string; readonly form: Form } | undefined;

export function formOf(shapes: readonly Shape[]): Form {
  const known = forms.get(shapes);
  if (known) return known;
  const text = JSON.stringify(shapes);
  if (last?.text !== text) last = { text, form: measure(shapes) };
  forms.set(shapes, last.form);
  return last.form;
}

function measure(shapes: readonly Shape[]): Form {
  const { mass, center, inertia } = massOfShapes(shapes);
  const outlines = shapes
    .map(outlineOf)
    .map(({ points, radius }) => ({ points: points.map((p) => subtract(p, center)), radius }));
  return {
    parts: outlines.map(partOf),
    centerX: center.x,
    centerY: center.y,
    inertiaPerMass: inertia / mass,
    reach: Math.max(...outlines.map(({ points, radius }) => farthest(points) + radius)),
  };
}

function farthest(points: readonly Vec2[]): number {
  return Math.max(...points.map(length));
}

function partOf({ points, radius }: Outline): Part {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle = vec(mean('x'), mean('y'));
  const normals = points.map((point, index) => {
    const edge = subtract(points[(index + 1) % points.length], point);
    return normalize(vec(edge.y, -edge.x));
  });
  const spokes = points.map((point) => subtract(point, middle));
  const nearestEdge = Math.min(...spokes.map((spoke, index) => dot(spoke, normals[index])));
  return {
    corners: points.flatMap(({ x, y }, index) => [x, y, normals[index].x, normals[index].y]),
    radius,
    middleX: middle.x,
    middleY: middle.y,
    spread: farthest(spokes),
    size: 2 * (nearestEdge + radius),
  };
}
