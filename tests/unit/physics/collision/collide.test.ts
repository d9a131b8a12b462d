import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collideBalls } from '../../../../src/physics/collision/collide.ts';
import { reflect } from '../../../../src/physics/collision/reflect.ts';
import {
  add,
  cross,
  distance,
  dot,
  normalize,
  scale,
  subtract,
  vec,
  ZERO,
} from '../../../../src/physics/math/vector.ts';

const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
const vector = (most) => fc.record({ x: tenths(-most, most), y: tenths(-most, most) });
const overlapping = fc.record({
  position: vector(1),
  velocity: vector(50),
  radius: tenths(2, 5),
  mass: tenths(0.1, 20),
});
const body = (position, velocity, mass = 1) => ({ position, velocity, mass, radius: 1 });
const weighted = ([a, b], field) => add(scale(a[field], a.mass), scale(b[field], b.mass));
const energy = (balls) =>
  balls.reduce((sum, { mass, velocity }) => sum + (mass * dot(velocity, velocity)) / 2, 0);

test('equal masses swap velocities head on, and balls that are apart are left alone', () => {
  const a = body(ZERO, vec(5, 0));
  const after = collideBalls(a, body(vec(2, 0), vec(-2, 0)));
  expect(after.map(({ velocity }) => velocity.x)).toEqual([-2, 5]);
  expect(collideBalls(a, body(vec(2.1, 0), ZERO))[0]).toBe(a);
});

test('a ball too heavy to move is a wall', () => {
  const [a] = collideBalls(body(ZERO, vec(3, -4)), body(vec(0, -2), ZERO, Infinity), 0.5);
  expect(a.velocity).toEqual(reflect(vec(3, -4), vec(0, 1), 0.5));
});

test('balls on one spot come apart', () => {
  const [a, b] = collideBalls(body(ZERO, ZERO), body(ZERO, ZERO));
  expect(distance(a.position, b.position)).toBe(2);
});

test('a hit keeps momentum, adds no energy, and acts only along the normal', async () => {
  await fc.assert(
    fc.property(overlapping, overlapping, tenths(0, 1), (a, b, e) => {
      const after = collideBalls(a, b, e);
      const normal = normalize(subtract(b.position, a.position), vec(1, 0));
      const closing = ([p, q]) => dot(subtract(p.velocity, q.velocity), normal);
      for (const field of ['velocity', 'position'])
        expect(distance(weighted(after, field), weighted([a, b], field))).toBeCloseTo(0, 8);
      expect(closing(after)).toBeCloseTo(closing([a, b]) * (closing([a, b]) > 0 ? -e : 1), 8);
      expect(cross(subtract(after[0].velocity, a.velocity), normal)).toBeCloseTo(0, 8);
      expect(distance(after[0].position, after[1].position)).toBeCloseTo(a.radius + b.radius, 8);
      expect(energy(after)).toBeLessThan(energy([a, b]) + 1e-7);
      expect(energy(collideBalls(a, b))).toBeCloseTo(energy([a, b]), 7);
    }),
  );
});
