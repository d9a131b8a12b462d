// Seeded shapes and bodies for the tests of physics/rigid, and brute-force answers about them.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { add, cross, dot, scale, vec, ZERO, type Vec2 } from '../../src/physics/math/vector.ts';
import type { RigidBody } from '../../src/physics/rigid/body.ts';

export const FAR = vec(1e6, -1e6);

export const between = (min: number, max: number) =>
  fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) }).map((n) => n / 100);
export const anyPoint = (size: number) =>
  fc.tuple(between(-size, size), between(-size, size)).map(([x, y]) => vec(x, y));
export const anyDirection = between(0, 6.28).map((angle) => vec(Math.cos(angle), Math.sin(angle)));

export const near = (x: number, y: number, digits = 9) => ({
  x: expect.closeTo(x, digits),
  y: expect.closeTo(y, digits),
});

/** Points from a flat list: x, y, x, y and so on. */
export const path = (...numbers: number[]) =>
  numbers.flatMap((x, i) => (i % 2 ? [] : [vec(x, numbers[i + 1])]));
export const rectangle = (left: number, top: number, right: number, bottom: number) =>
  path(left, top, right, top, right, bottom, left, bottom);
export const shifted = (points: readonly Vec2[], by: Vec2) => points.map((p) => add(p, by));

/** Corners on an ellipse, so convex without the help of the code under test. Either winding. */
export const anyConvex = fc
  .record({
    places: fc.uniqueArray(fc.integer({ min: 0, max: 15 }), { minLength: 3, maxLength: 8 }),
    phase: between(0, 1),
    width: between(1, 5),
    height: between(1, 5),
    center: anyPoint(3),
    winding: fc.constantFrom(1, -1),
  })
  .map(({ places, phase, width, height, center, winding }) =>
    [...places]
      .sort((a, b) => winding * (a - b))
      .map((place) => phase + (place * Math.PI) / 8)
      .map((angle) => add(center, vec(width * Math.cos(angle), height * Math.sin(angle)))),
  );

/** The distance from p to a convex polygon's boundary, negative inside. */
export function signedDistance(points: readonly Vec2[], p: Vec2): number {
  const edges = points.map((a, i) => {
    const b = points[(i + 1) % points.length];
    const [along, to] = [vec(b.x - a.x, b.y - a.y), vec(p.x - a.x, p.y - a.y)];
    const t = Math.max(0, Math.min(1, dot(to, along) / dot(along, along) || 0));
    return { side: cross(along, to), gap: Math.hypot(to.x - t * along.x, to.y - t * along.y) };
  });
  const inside = edges.every(({ side }) => side > 0) || edges.every(({ side }) => side < 0);
  return Math.min(...edges.map(({ gap }) => gap)) * (inside && points.length > 2 ? -1 : 1);
}

export const GROUND: RigidBody = {
  center: ZERO,
  angle: 0,
  velocity: ZERO,
  spin: 0,
  inverseMass: 0,
  inverseInertia: 0,
};

export const bodyOf = (mass: number, inertia: number, rest: Partial<RigidBody> = {}) => ({
  ...GROUND,
  inverseMass: 1 / mass,
  inverseInertia: 1 / inertia,
  ...rest,
});

export const anyBody: fc.Arbitrary<RigidBody> = fc.record({
  center: anyPoint(3),
  angle: between(-3, 3),
  velocity: anyPoint(10),
  spin: between(-5, 5),
  inverseMass: between(0.1, 4),
  inverseInertia: between(0.1, 4),
});

export const accelerated = (body: RigidBody, gravity: Vec2, h: number): RigidBody =>
  body.inverseMass ? { ...body, velocity: add(body.velocity, scale(gravity, h)) } : body;

/** Momentum, angular momentum about the origin, and energy. Each body must be free. */
export function totalsOf(bodies: readonly RigidBody[]) {
  let [momentum, angular, energy] = [ZERO, 0, 0];
  for (const { center, velocity, spin, inverseMass, inverseInertia } of bodies) {
    const own = scale(velocity, 1 / inverseMass);
    momentum = add(momentum, own);
    angular += cross(center, own) + spin / inverseInertia;
    energy += (dot(own, velocity) + (spin * spin) / inverseInertia) / 2;
  }
  return { momentum, angular, energy };
}

export function expectMomentaKept(before: readonly RigidBody[], after: readonly RigidBody[]) {
  const { momentum, angular } = totalsOf(before);
  expect(totalsOf(after)).toMatchObject({
    momentum: near(momentum.x, momentum.y, 7),
    angular: expect.closeTo(angular, 7),
  });
}
