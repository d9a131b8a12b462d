import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstHit, moveBall } from '../../../../src/physics/collision/move.ts';
import { bounceOffSegment } from '../../../../src/physics/collision/reflect.ts';
import { sweepCircle } from '../../../../src/physics/collision/sweep.ts';
import { distanceToSegment } from '../../../../src/physics/geometry/segment.ts';
import { fromAngle, rotate } from '../../../../src/physics/math/trig.ts';
import {
  advance,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  vec,
} from '../../../../src/physics/math/vector.ts';

const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const anyPoint = (size) => fc.record({ x: between(-size, size), y: between(-size, size) });
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const hitAt = (t, x, y) => ({ t: expect.closeTo(t, 9), normal: near(x, y) });
const segment = (ax, ay, bx, by) => ({ a: vec(ax, ay), b: vec(bx, by) });
const loop = (corners) =>
  corners.map((a, index) => ({ a, b: corners[(index + 1) % corners.length] }));

function move(position, velocity, radius, walls, dt = 1) {
  return moveBall({ position, velocity, radius }, dt, (ball, motion) =>
    firstHit(ball, motion, walls),
  );
}

describe('sweepCircle', () => {
  const [a, b] = [vec(50, -20), vec(50, 20)];

  test.each([
    ['a flat side', [0, 0], 5, [100, 0], 0, hitAt(0.45, -1, 0)],
    ['the other side', [100, 0], 5, [-100, 0], 0, hitAt(0.45, 1, 0)],
    ['a round end', [0, 23], 5, [100, 0], 0, hitAt(0.46, -0.8, 0.6)],
    ['a thick segment', [0, 0], 5, [100, 0], 2, hitAt(0.43, -1, 0)],
    ['a touch at the very end of the motion', [0, 0], 5, [45, 0], 0, hitAt(1, -1, 0)],
    ['falling short', [0, 0], 5, [44.999, 0], 0, null],
    ['an exact graze of an end', [0, 25], 5, [100, 0], 0, hitAt(0.5, 0, 1)],
    ['an exact graze along a side', [45, -70], 5, [0, 100], 0, hitAt(0.5, -1, 0)],
    ['just wide of a graze', [0, 25.001], 5, [100, 0], 0, null],
    ['touching and approaching', [45, 0], 5, [1, 0], 0, hitAt(0, -1, 0)],
    ['overlapping and approaching', [48, 0], 5, [1, 0], 0, hitAt(0, -1, 0)],
    ['touching and leaving', [45, 0], 5, [-1, 0], 0, null],
    ['overlapping and leaving', [48, 0], 5, [-1, 0], 0, null],
    ['touching and sliding', [45, 0], 5, [0, 100], 0, null],
    ['touching and still', [45, 0], 5, [0, 0], 0, null],
    ['clear and still', [0, 0], 5, [0, 0], 0, null],
    ['a point against a capsule', [0, 23], 0, [100, 0], 5, hitAt(0.46, -0.8, 0.6)],
    ['a point against a bare segment', [0, 0], 0, [100, 0], 0, hitAt(0.5, -1, 0)],
    ['a point against its tip', [0, 20], 0, [100, 0], 0, hitAt(0.5, -1, 0)],
    ['a point end on', [50, 70], 0, [0, -100], 0, hitAt(0.5, 0, 1)],
    ['a point past its tip', [0, 20.001], 0, [100, 0], 0, null],
  ])('%s', (_, center, radius, motion, thick, expected) => {
    expect(sweepCircle(vec(...center), radius, vec(...motion), a, b, thick)).toEqual(expected);
    expect(sweepCircle(vec(...center), radius, vec(...motion), b, a, thick)).toEqual(expected);
  });

  test('a segment of no length is a peg', () => {
    expect(sweepCircle(vec(0, 23), 5, vec(100, 0), b, b)).toEqual(hitAt(0.46, -0.8, 0.6));
  });

  test('agrees with fine sampling', async () => {
    const SAMPLES = 1000;
    let hits = 0;
    await fc.assert(
      fc.property(
        anyPoint(50),
        anyPoint(150),
        anyPoint(50),
        anyPoint(50),
        between(0, 15),
        between(0, 5),
        (center, motion, from, to, radius, thick) => {
          const gap = (t) =>
            distanceToSegment(advance(center, motion, t), from, to) - radius - thick;
          fc.pre(gap(0) > 1e-6);
          const hit = sweepCircle(center, radius, motion, from, to, thick);
          const clear = Array.from({ length: SAMPLES + 1 }, (_, index) =>
            gap(((hit?.t ?? 1) * index) / SAMPLES),
          );
          expect(Math.min(...clear)).toBeGreaterThan(-1e-7);
          if (!hit) return;
          hits++;
          expect(hit.t).toBeGreaterThan(0);
          expect(hit.t).toBeLessThanOrEqual(1);
          expect(gap(hit.t)).toBeCloseTo(0, 6);
          expect(length(hit.normal)).toBeCloseTo(1, 9);
          expect(dot(hit.normal, motion)).toBeLessThan(1e-6);
          const contact = advance(advance(center, motion, hit.t), hit.normal, -radius - thick);
          expect(distanceToSegment(contact, from, to)).toBeCloseTo(0, 6);
        },
      ),
      { numRuns: 600 },
    );
    expect(hits).toBeGreaterThan(50);
  });
});

describe('moveBall', () => {
  test('a ball that is leaving a surface is not turned back into it', () => {
    const { ball, bounces } = move(vec(22, 0), vec(2, 0), 5, [segment(20, -50, 20, 50)], 2);
    expect(bounces).toEqual([]);
    expect(ball.position).toEqual(near(26, 0));
  });

  test('a ball stuck in a surface turns once, and leaves', () => {
    let ball = { position: vec(22, 0), velocity: vec(-2, 0) };
    const xs = [1, 2, 3].map(() => {
      ({ ball } = move(ball.position, ball.velocity, 5, [segment(20, -50, 20, 50)]));
      return ball.position;
    });
    expect(xs).toEqual([near(24, 0), near(26, 0), near(28, 0)]);
    expect(ball.velocity).toEqual(near(2, 0));
  });

  test('a stuck ball that is pushed out first just leaves', () => {
    const face = segment(20, -50, 20, 50);
    const freed = bounceOffSegment(
      { position: vec(22, 0), velocity: vec(-2, 0), radius: 5 },
      face.a,
      face.b,
    );
    expect(freed.position).toEqual(near(25, 0));
    expect(move(freed.position, freed.velocity, 5, [face]).ball.position).toEqual(near(27, 0));
  });

  test('a corner bounce', () => {
    const { ball, bounces } = move(vec(-3, 90), vec(0, 8), 5, [segment(0, 100, 60, 100)]);
    expect(bounces.map(({ hit }) => hit)).toEqual([hitAt(0.75, -0.6, -0.8)]);
    expect(ball).toMatchObject({ position: near(-4.92, 95.44), velocity: near(-7.68, -2.24) });
  });

  test('an end-on hit', () => {
    expect(move(vec(11, 0), vec(-3, 0), 1, [segment(0, 0, 10, 0)]).ball.velocity).toEqual(
      near(3, 0),
    );
  });

  test('two hits in a step, in either order of walls', () => {
    const walls = [segment(0, 0, 0, 200), segment(20, 100, 60, 100)];
    for (const listed of [walls, walls.toReversed()]) {
      const { ball, bounces } = move(vec(15, 55), vec(-50, 50), 5, listed);
      // Each t is a share of what was left: 0.2 + 0.8 × 0.75 = 0.8.
      expect(bounces.map(({ hit }) => hit)).toEqual([hitAt(0.2, 1, 0), hitAt(0.75, 0, -1)]);
      expect(ball.position).toEqual(near(45, 85));
    }
  });

  test('an overshoot wider than the box', () => {
    const { ball } = move(vec(50, 0), vec(150, 0), 5, [
      segment(0, -50, 0, 50),
      segment(100, -50, 100, 50),
    ]);
    expect(ball).toMatchObject({ position: near(20, 0), velocity: near(150, 0) });
  });

  test('no ghost hit at a seam, in either order', () => {
    const floors = [segment(0, 0, 100, 0), segment(100, 0, 200, 0)];
    for (const listed of [floors, floors.toReversed()]) {
      const { ball, bounces } = move(vec(97, 8), vec(0, -6), 5, listed);
      expect(bounces).toHaveLength(1);
      expect(ball.velocity).toEqual(near(0, 6));
    }
  });

  test('a graze costs neither speed nor time', () => {
    const { ball } = move(vec(0, 25), vec(100, 0), 5, [segment(50, -20, 50, 20)]);
    expect(ball).toMatchObject({ position: near(100, 25), velocity: near(100, 0) });
  });

  test('a wedged ball ends its step where it was', () => {
    const { ball } = move(vec(5, 0), vec(9, 0), 5, [
      segment(0, -50, 0, 50),
      segment(10, -50, 10, 50),
    ]);
    expect(ball.position).toEqual(near(5, 0));
  });

  const anySpeed = fc.oneof(between(1, 2000), between(1, 1_000_000), fc.constant(1_000_000));
  const anyAngle = fc.integer({ min: 0, max: 3599 }).map((n) => (n * Math.PI) / 1800);
  const anyRadius = fc.oneof(between(0, 20), fc.constant(0));
  const anyBox = fc
    .tuple(between(40, 400), between(40, 300), fc.oneof(fc.constant(0), anyAngle))
    .map(([x, y, tilt]) =>
      [vec(-x, -y), vec(x, -y), vec(x, y), vec(-x, y)].map((at) => rotate(at, tilt)),
    );

  function expectKept(corners, position, direction, speed, radius) {
    const walls = loop(corners);
    let ball = { position, velocity: scale(direction, speed) };
    for (let step = 0; step < 5; step++) {
      ({ ball } = move(ball.position, ball.velocity, radius, walls, 1 / 60));
      const heights = walls.map(({ a, b }) =>
        cross(normalize(subtract(b, a)), subtract(ball.position, a)),
      );
      expect(Math.min(...heights)).toBeGreaterThan(radius - 1e-6);
      expect(length(ball.velocity) / speed).toBeCloseTo(1, 9);
    }
  }

  test('keeps a ball in a box at its speed, at any speed and angle', async () => {
    await fc.assert(
      fc.property(
        anyBox,
        anyPoint(14),
        anyAngle,
        anySpeed,
        anyRadius,
        (corners, start, angle, speed, radius) =>
          expectKept(corners, start, fromAngle(angle), speed, radius),
      ),
      { numRuns: 400 },
    );
  });

  test('keeps a ball that is aimed exactly at a corner', async () => {
    await fc.assert(
      fc.property(
        anyBox,
        anyPoint(14),
        fc.nat(3),
        anySpeed,
        anyRadius,
        (corners, start, index, speed, radius) =>
          expectKept(corners, start, normalize(subtract(corners[index], start)), speed, radius),
      ),
      { numRuns: 400 },
    );
  });
});
