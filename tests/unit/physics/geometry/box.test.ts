import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { smashBricks, sweepBoxes } from '../../../../src/physics/arcade/bricks.ts';
import { sweepBox } from '../../../../src/physics/collision/sweep-box.ts';
import {
  boxNormal,
  closestPointOnBox,
  distanceToBox,
} from '../../../../src/physics/geometry/box.ts';
import { advance, distance, dot, length, vec } from '../../../../src/physics/math/vector.ts';

const between = (low, high) => fc.integer({ min: low * 8, max: high * 8 }).map((n) => n / 8);
const anyPoint = (size) => fc.record({ x: between(-size, size), y: between(-size, size) });
const anyBox = fc.record({
  x: between(-20, 0),
  y: between(-20, 0),
  width: between(0, 40),
  height: between(0, 40),
});
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

/** The distance to a box, found without a clamp. */
const gapTo = (p, { x, y, width, height }) =>
  Math.hypot(Math.max(x - p.x, 0, p.x - x - width), Math.max(y - p.y, 0, p.y - y - height));

test('the closest point is in the box, and no point of a grid over the box is closer', async () => {
  await fc.assert(
    fc.property(anyPoint(50), anyBox, (p, box) => {
      const q = closestPointOnBox(p, box);
      const grid = Array.from({ length: 441 }, (_, n) =>
        vec(box.x + (box.width * (n % 21)) / 20, box.y + (box.height * Math.floor(n / 21)) / 20),
      );
      expect(gapTo(q, box)).toBe(0);
      expect(distance(p, q)).toBeLessThanOrEqual(
        Math.min(...grid.map((at) => distance(p, at))) + 1e-9,
      );
      expect(distanceToBox(p, box)).toBeCloseTo(gapTo(p, box), 9);
    }),
  );
});

test('a sweep agrees with fine sampling', async () => {
  let hits = 0;
  await fc.assert(
    fc.property(
      anyPoint(45),
      between(0.5, 10),
      anyPoint(120),
      anyBox,
      (center, radius, motion, box) => {
        if (gapTo(center, box) <= radius) return;
        const hit = sweepBox(center, radius, motion, box);
        const before = Array.from({ length: 501 }, (_, n) =>
          gapTo(advance(center, motion, ((hit?.t ?? 1) * n) / 500), box),
        );
        expect(Math.min(...before)).toBeGreaterThan(radius - 1e-7);
        if (!hit) return;
        hits += 1;
        const at = advance(center, motion, hit.t);
        expect(hit.t).toBeLessThanOrEqual(1);
        expect(gapTo(at, box)).toBeCloseTo(radius, 6);
        expect(gapTo(advance(at, hit.normal, -radius), box)).toBeCloseTo(0, 6);
        expect(length(hit.normal)).toBeCloseTo(1, 9);
        expect(dot(hit.normal, motion)).toBeLessThan(1e-6);
      },
    ),
    { numRuns: 2000 },
  );
  expect(hits).toBeGreaterThan(100);
});

test('a ball that already overlaps hits at once, unless it is leaving', () => {
  const box = { x: 0, y: 0, width: 60, height: 20 };
  expect(sweepBox(vec(30, -2), 5, vec(0, 1), box)).toEqual({ t: 0, normal: vec(0, -1) });
  expect(sweepBox(vec(30, -2), 5, vec(0, -1), box)).toBeNull();
  expect(sweepBox(vec(30, -2), 5, vec(0, 0), box)).toBeNull();
  expect([vec(2, 10), vec(58, 10), vec(30, 3), vec(30, 17)].map((p) => boxNormal(p, box))).toEqual([
    vec(-1, 0),
    vec(1, 0),
    vec(0, -1),
    vec(0, 1),
  ]);
});

test('a corner bounce', () => {
  const falling = { position: vec(-3, 90), velocity: vec(0, 8), radius: 5 };
  const { ball, bounces } = smashBricks(falling, 1, [{ x: 0, y: 100, width: 60, height: 20 }]);
  expect(bounces[0].hit).toMatchObject({ t: 0.75, normal: near(-0.6, -0.8) });
  expect(ball).toMatchObject({ position: near(-4.92, 95.44), velocity: near(-7.68, -2.24) });
});

const ROW = [0, 100].map((x) => ({ x, y: -20, width: 100, height: 20 }));

test.each([
  [97, 1],
  [100, 0],
  [103, 1],
])('a seam is no corner at x = %d, in either order', (x, left) => {
  for (const row of [ROW, ROW.toReversed()]) {
    const moved = smashBricks({ position: vec(x, 8), velocity: vec(0, -6), radius: 5 }, 1, row);
    expect(moved.ball.velocity).toEqual(near(0, 6));
    expect([moved.bounces.length, moved.bricks.length]).toEqual([1, left]);
  }
});

test('a flat row reflects any shot as one face would', async () => {
  await fc.assert(
    fc.property(between(90, 110), between(-20, 20), between(-30, -4), (x, vx, vy) => {
      const ball = { position: vec(x, 8), velocity: vec(vx, vy), radius: 5 };
      expect(smashBricks(ball, 1, ROW).ball.velocity).toEqual(near(vx, -vy));
    }),
  );
});

test('a tie between two corners, or in an inside corner, is one hit', () => {
  const apart = [-27, 3].map((x) => ({ x, y: -10, width: 24, height: 10 }));
  const hit = sweepBoxes({ position: vec(0, 7), radius: 5 }, vec(0, -6), apart);
  expect(hit).toEqual({ t: 0.5, normal: near(0, 1), boxes: apart });
  const nook = [ROW[0], { x: -20, y: 0, width: 20, height: 100 }];
  const moved = smashBricks({ position: vec(8, 8), velocity: vec(-6, -6), radius: 5 }, 1, [], nook);
  expect([moved.bounces.length, moved.ball.velocity]).toEqual([1, near(6, 6)]);
});

test('a brick broken early in a step is gone for the rest of it', () => {
  const floor = { x: 0, y: 20, width: 100, height: 20 };
  const moved = smashBricks({ position: vec(50, 10), velocity: vec(0, -40), radius: 5 }, 1, ROW, [
    floor,
  ]);
  expect([moved.bounces.length, moved.ball.position]).toEqual([2, near(50, -10)]);
});
