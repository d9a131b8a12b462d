// What follows from a body's shapes, in its own frame.
import { length, type Vec2 } from '../../math/vector.ts';
import { massOfShapes } from '../../rigid/mass.ts';
import { outlineOf, type Outline, type Shape } from '../../rigid/shape.ts';
import type { ReadonlyTables } from '../state.ts';

export interface BodyShapes {
  readonly outlines: readonly Outline[];
  /** No part of it is further than this from its origin. */
  readonly reach: number;
  /** The centre of mass, and the inertia about it for a mass of 1. */
  readonly center: Vec2;
  readonly inertia: number;
}

/** A list of shapes is never changed, so what is worked out from it holds for every clone. */
const known = /* @__PURE__ */ new WeakMap<readonly Shape[], BodyShapes>();

export function shapesOf({ extras }: ReadonlyTables['bodies'], body: number): BodyShapes {
  const shapes = extras[body]?.shapes ?? [];
  let found = known.get(shapes);
  if (!found) {
    const outlines = shapes.map(outlineOf);
    const reaches = outlines.map(({ points, radius }) => Math.max(...points.map(length)) + radius);
    const { mass, center, inertia } = massOfShapes(shapes);
    found = { outlines, reach: Math.max(...reaches), center, inertia: inertia / mass };
    known.set(shapes, found);
  }
  return found;
}
