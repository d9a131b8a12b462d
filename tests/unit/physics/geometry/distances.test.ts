import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bounceOffSegment,
  closestPointOnSegment,
  distanceToLine,
  distanceToSegment,
  dot,
  length,
  normalize,
  reflect,
  subtract,
} from '../../../../src/physics/index.ts';
import { ballAt, near, v } from '../../../support/worlds.ts';

const coordinate = fc.integer({ min: -50_000, max: 50_000 }).map((n) => n / 100);
const point = fc.record({ x: coordinate, y: coordinate });
const unit = fc
  .double({ min: 0, max: 7, noNaN: true })
  .map((angle) => v(Math.cos(angle), Math.sin(angle)));
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const along = (a, b, t) => v(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t);

test('the closest point is on the segment, and beats every sampled point', async () => {
  await fc.assert(
    fc.property(point, point, point, (p, a, b) => {
      const closest = closestPointOnSegment(p, a, b);
      const sampled = Math.min(
        ...Array.from({ length: 1001 }, (_, k) => gap(p, along(a, b, k / 1000))),
      );
      expect(gap(a, closest) + gap(closest, b)).toBeCloseTo(gap(a, b), 8);
      expect(distanceToSegment(p, a, b)).toBeLessThanOrEqual(sampled + 1e-9);
      expect(distanceToSegment(p, a, b)).toBeGreaterThanOrEqual(sampled - gap(a, b) / 2000 - 1e-9);
    }),
  );
});

test('the distance to a line is what a search along it finds', async () => {
  await fc.assert(
    fc.property(point, point, point, (p, a, b) => {
      fc.pre(gap(a, b) > 1);
      let [low, high] = [-2000, 2000];
      for (let round = 0; round < 120; round++) {
        const third = (high - low) / 3;
        if (gap(p, along(a, b, low + third)) < gap(p, along(a, b, high - third))) high -= third;
        else low += third;
      }
      expect(distanceToLine(p, a, b)).toBeCloseTo(gap(p, along(a, b, low)), 6);
    }),
  );
});

test('a segment or line of no length is a point', () => {
  for (const measure of [distanceToSegment, distanceToLine])
    expect(measure(v(5, 5), v(1, 1), v(1, 1))).toBeCloseTo(5.656854, 6);
});

test('a reflection keeps the speed, undoes itself, and scales the part across by the restitution', async () => {
  await fc.assert(
    fc.property(
      point,
      unit,
      fc.double({ min: 0, max: 1, noNaN: true }),
      (velocity, normal, restitution) => {
        expect(length(reflect(velocity, normal))).toBeCloseTo(length(velocity), 9);
        expect(gap(reflect(reflect(velocity, normal), normal), velocity)).toBeLessThan(1e-9);
        expect(dot(reflect(velocity, normal, restitution), normal)).toBeCloseTo(
          -restitution * dot(velocity, normal),
          9,
        );
      },
    ),
  );
});

test('after a bounce off a segment, a ball is clear of it and not approaching', async () => {
  await fc.assert(
    fc.property(point, point, point, point, (position, velocity, a, b) => {
      const ball = bounceOffSegment({ position, velocity, radius: 200 }, a, b);
      expect(distanceToSegment(ball.position, a, b)).toBeGreaterThan(200 - 1e-9);
      if (distanceToSegment(position, a, b) > 200)
        expect(ball).toEqual({ position, velocity, radius: 200 });
      else
        expect(
          dot(ball.velocity, subtract(ball.position, closestPointOnSegment(ball.position, a, b))),
        ).toBeGreaterThan(-1e-6);
    }),
  );
});

test('a stuck ball is pushed out, and an end-on hit comes back', () => {
  expect(bounceOffSegment(ballAt(22, 0, -2, 0), v(20, -50), v(20, 50))).toEqual(
    ballAt(25, 0, 2, 0),
  );
  expect(
    near(bounceOffSegment(ballAt(11, 0, -3, 0, { radius: 1 }), v(0, 0), v(10, 0)).velocity),
  ).toEqual(v(3, 0));
});

// Past 1e150 a squared length is no longer a finite number.
test('no input within ±1e150 gives NaN, however tiny or degenerate', async () => {
  const any = fc.oneof(
    fc.double({ noNaN: true, min: -1e150, max: 1e150 }),
    fc.constantFrom(0, 1, 5e-324, 1e-170, 1e150, -1e150),
  );
  const wild = fc.record({ x: any, y: any });
  await fc.assert(
    fc.property(wild, wild, wild, wild, unit, (p, a, b, velocity, normal) => {
      const results = [
        distanceToLine(p, a, b),
        closestPointOnSegment(p, a, b),
        distanceToSegment(p, a, b),
        normalize(p),
        reflect(velocity, normal),
        bounceOffSegment({ position: p, velocity, radius: 5 }, a, b),
      ];
      expect(
        JSON.stringify(results, (_, value) => (Number.isNaN(value) ? 'NaN' : value)),
      ).not.toContain('NaN');
    }),
    { numRuns: 3000 },
  );
});
