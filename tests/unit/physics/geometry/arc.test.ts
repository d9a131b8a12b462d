import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { slideArcPaddle } from '../../../../src/physics/arcade/slide-arc.ts';
import { sweepArc } from '../../../../src/physics/collision/sweep-arc.ts';
import { arcClearance, arcTilt } from '../../../../src/physics/geometry/arc.ts';
import { distanceToSegment } from '../../../../src/physics/geometry/segment.ts';
import { advance, dot, length, subtract, vec } from '../../../../src/physics/math/vector.ts';

const PADDLE = { position: vec(0, 0), facing: 1, height: 120, arcRadius: 100, endWidth: 10 };
const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const anyPoint = (size) => fc.record({ x: between(-size, size), y: between(-size, size) });
const anyPaddle = fc.record({
  position: anyPoint(20),
  facing: fc.constantFrom(1, -1),
  height: between(20, 100),
  arcRadius: fc.oneof(between(50, 400), fc.constantFrom(50, Infinity)),
  endWidth: between(0, 20),
});

/** The distance to a many-sided polygon of the paddle, built with none of its own geometry. */
function distanceByPolygon({ position, facing, height, arcRadius, endWidth }) {
  const tip = Math.asin(height / 2 / arcRadius);
  const face = Array.from({ length: 101 }, (_, index) => {
    const share = index / 50 - 1;
    return arcRadius === Infinity
      ? vec(0, (share * height) / 2)
      : vec(arcRadius * (Math.cos(share * tip) - 1), arcRadius * Math.sin(share * tip));
  });
  const back = face[0].x - endWidth;
  const outline = [...face, vec(back, height / 2), vec(back, -height / 2)].map(({ x, y }) =>
    vec(position.x + facing * x, position.y + y),
  );
  return (p) =>
    Math.min(...outline.map((a, index) => distanceToSegment(p, a, outline.at(index - 1))));
}

test('the tilt is the arcsine of offset over radius, and never NaN', async () => {
  expect((arcTilt(20, 100) * 180) / Math.PI).toBeCloseTo(11.537, 3);
  expect(arcTilt(-50, 100)).toBeCloseTo(-Math.PI / 6, 12);
  expect([arcTilt(101, 100), arcTilt(-1, 0)]).toEqual([Math.PI / 2, -Math.PI / 2]);
  expect([arcTilt(0, 0), arcTilt(20, Infinity)]).toEqual([0, 0]);
  await fc.assert(
    fc.property(
      fc.double(),
      fc.double(),
      (offset, radius) => Math.abs(arcTilt(offset, radius)) <= Math.PI / 2,
    ),
  );
});

test.each([
  ['face', vec(100, 0), vec(-200, 0), 0.45, vec(1, 0)],
  [
    'slope of the face',
    vec(90, 55),
    vec(-200, 0),
    (190 - 55 * Math.sqrt(3)) / 200,
    vec(Math.sqrt(3) / 2, 0.5),
  ],
  ['cut end', vec(-25, 100), vec(0, -100), 0.3, vec(0, 1)],
  ['back', vec(-90, 0), vec(100, 0), 0.5, vec(-1, 0)],
  ['corner', vec(86, 68), vec(-200, 0), 0.5, vec(0.6, 0.8)],
])('a hit on the %s', (_, center, motion, t, normal) => {
  const hit = sweepArc(center, 10, motion, PADDLE);
  expect(hit.t).toBeCloseTo(t, 9);
  expect(length(subtract(hit.normal, normal))).toBeCloseTo(0, 9);
});

test('the rest of the circle is not there, and a ball that overlaps is stopped only from going deeper', () => {
  expect(sweepArc(vec(100, 80), 10, vec(-400, 0), PADDLE)).toBeNull();
  expect(sweepArc(vec(-50, 0), 10, vec(-400, 0), PADDLE)).toBeNull();
  for (const x of [5, 0, -5]) {
    expect(sweepArc(vec(x, 0), 10, vec(-1, 0), PADDLE)).toEqual({ t: 0, normal: vec(1, 0) });
    expect(sweepArc(vec(x, 0), 10, vec(1, 0), PADDLE)).toBeNull();
    expect(sweepArc(vec(x, 0), 10, vec(0, 0), PADDLE)).toBeNull();
  }
});

test('the sweep agrees with fine sampling', async () => {
  let hits = 0;
  await fc.assert(
    fc.property(
      anyPaddle,
      anyPoint(150),
      anyPoint(60),
      between(1, 20),
      (paddle, center, towards, radius) => {
        fc.pre(arcClearance(center, paddle).gap > radius);
        const distanceTo = distanceByPolygon(paddle);
        const motion = advance(vec(0, 0), subtract(towards, center), 1.5);
        const hit = sweepArc(center, radius, motion, paddle);
        const samples = Array.from({ length: 201 }, (_, index) =>
          distanceTo(advance(center, motion, ((hit?.t ?? 1) * index) / 200)),
        );
        expect(Math.min(...samples)).toBeGreaterThan(radius - 0.02);
        if (!hit) return;
        hits += 1;
        const touch = advance(center, motion, hit.t);
        expect(distanceTo(touch)).toBeCloseTo(radius, 1);
        expect(distanceTo(advance(touch, hit.normal, 50))).toBeCloseTo(radius + 50, 1);
        expect(dot(hit.normal, motion)).toBeLessThan(1e-6);
      },
    ),
    { numRuns: 300 },
  );
  expect(hits).toBeGreaterThan(60);
});

test('a sliding paddle never enters the ball or a wall', async () => {
  await fc.assert(
    fc.property(anyPaddle, anyPoint(100), between(-500, 500), (paddle, { x, y }, move) => {
      const ball = { position: vec(x / 3, y), velocity: vec(0, 0), radius: 10 };
      fc.pre(arcClearance(ball.position, paddle).gap >= 10);
      const moved = slideArcPaddle(paddle, move, ball, 110);
      expect(arcClearance(ball.position, moved).gap).toBeGreaterThan(10 - 1e-6);
      expect(Math.abs(moved.position.y) + paddle.height / 2).toBeLessThan(110 + 1e-9);
    }),
    { numRuns: 500 },
  );
});
