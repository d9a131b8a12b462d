import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/physics/math/vector.ts';
import { gasIn } from '../../../../src/physics/scene/build.ts';
import { totalsOf } from '../../../../src/physics/world/totals.ts';
import { after, ballAt, near, runFor, segment, speedOf, v } from '../../../support/worlds.ts';

const GRAVITY = v(0, 500);
const ROOM = { gravity: GRAVITY, bounds: { width: 2000, height: 2000 } };
const ballsOf = (world) => world.toScene().balls;
const closest = (balls) =>
  Math.min(
    ...balls.flatMap((a, k) => balls.slice(0, k).map((b) => distance(a.position, b.position))),
  );

describe('a heavy ball on a light one', () => {
  const USUAL = { mass: 100, restitution: 0.5, height: 100, under: 1, radius: 10, aside: 0 };
  test.each([
    {},
    { mass: 1e4 },
    { height: 1000, restitution: 0 },
    { restitution: 0.95 },
    { restitution: 1 },
    { restitution: 1, mass: 5 },
    { under: 4, mass: 1e4 },
    { radius: 2 },
    { aside: 2 },
    { substeps: 2 },
  ])('sinks in by under a tenth, in either order, with %o', (changes) => {
    const { mass, restitution, height, under, radius, aside, substeps } = { ...USUAL, ...changes };
    const at = (k) => 2000 - radius - 2 * radius * k;
    const balls = [
      ballAt(1000 + aside, at(under) - height, 0, 0, { mass }),
      ...Array.from({ length: under }, (_, k) => ballAt(1000, at(k))),
    ].map((ball) => ({ ...ball, radius, restitution }));
    for (const list of [balls, balls.toReversed()]) {
      const world = after({ ...ROOM, substeps, balls: list }, 0);
      const { energy } = totalsOf(world);
      runFor(world, 240, 1 / 60, () => {
        expect(closest(ballsOf(world))).toBeGreaterThan(1.8 * radius);
        expect(totalsOf(world).energy).toBeLessThan(energy * (1 + 1e-9));
      });
    }
  });

  test('is stopped by one that lies against a sloping segment', () => {
    const balls = [ballAt(-66, -88, 300, 400, { mass: 100 }), ballAt(-6, -8)].map((ball) => ({
      ...ball,
      radius: 10,
      restitution: 0.5,
    }));
    after({ segments: [segment(-80, 60, 80, -60)], balls }, 30, 1 / 60, (world) =>
      expect(closest(ballsOf(world))).toBeGreaterThan(18),
    );
  });

  test('keeps the energy of an elastic gas', () => {
    const bounds = { width: 200, height: 200 };
    const balls = gasIn(bounds, 40, 8, 200).map((ball, k) => ({ ...ball, mass: k % 5 ? 1 : 50 }));
    const [before, later] = [0, 1200].map((steps) =>
      totalsOf(after({ gravity: GRAVITY, bounds, balls }, steps)),
    );
    expect(later.energy / before.energy).toBeCloseTo(1, 6);
  });
});

describe('a slow hit keeps its restitution', () => {
  const slow = (x, y, vx, vy) => ballAt(x, y, vx, vy, { restitution: 0.9 });

  test.each([15, 3, 0.5])('on a floor, at %d px/s', (speed) => {
    const balls = [slow(100, 1995, speed, 0), slow(110 + speed / 2, 1995, 0, 0)];
    const [a, b] = ballsOf(after({ ...ROOM, balls }, 60));
    expect((b.velocity.x - a.velocity.x) / speed).toBeCloseTo(0.9, 6);
  });

  test('on a slope, and in free fall', () => {
    for (const [along, segments] of [
      [v(0.8, 0.6), [segment(-83, -56, 797, 604)]],
      [v(0, 1), []],
    ]) {
      const balls = [slow(0, 0, 5 * along.x, 5 * along.y), slow(12 * along.x, 12 * along.y, 0, 0)];
      const [a, b] = ballsOf(after({ gravity: GRAVITY, segments, balls }, 60));
      expect(distance(a.velocity, b.velocity)).toBeCloseTo(4.5, 4);
    }
  });

  test('against a wall, with another ball close by', () => {
    const balls = [slow(8, 1995, -10, 0), slow(18.5, 1995, -10, 0)];
    expect(ballsOf(after({ ...ROOM, balls }, 19))[0].velocity.x).toBeCloseTo(9, 6);
  });
});

describe('the order of the list', () => {
  const cradle = (amount, lifted, restitution, way) =>
    Array.from({ length: amount }, (_, k) =>
      ballAt(way * (20 * k - (k < lifted ? 120 : 0)), k < lifted ? 160 : 200, 0, 0, {
        radius: 10,
        restitution,
        hangsFrom: v(way * 20 * k, 0),
      }),
    );
  const speedsAfter = (balls) =>
    ballsOf(after({ gravity: GRAVITY, balls }, 100)).map(({ velocity }) => velocity.x);

  test.each([
    [5, 2, 0.99],
    [5, 1, 0.99],
    [5, 3, 0.9],
    [9, 2, 0.95],
    [5, 2, 0.5],
  ])('doesn’t decide a cradle of %d with %d lifted, of restitution %d', (...kind) => {
    const speeds = speedsAfter(cradle(...kind, 1));
    speedsAfter(cradle(...kind, -1).toReversed())
      .toReversed()
      .forEach((speed, k) => expect(-speed).toBeCloseTo(speeds[k], 1));
  });

  test('two balls in sends two out', () => {
    const speeds = speedsAfter(cradle(5, 2, 0.99, 1));
    expect(Math.max(...speeds.slice(0, 3).map(Math.abs))).toBeLessThan(2);
    expect(speeds[3] / speeds[4]).toBeCloseTo(1, 2);
  });

  test('doesn’t decide a break', () => {
    const rack = [0, 1, 2].flatMap((row) =>
      Array.from({ length: row + 1 }, (_, k) =>
        ballAt(8.7 * row, 10.01 * (k - row / 2) + row / 50),
      ),
    );
    const balls = [ballAt(-12, 1, 300, 0), ...rack].map((ball) => ({ ...ball, restitution: 0.95 }));
    const [first, second] = [balls, balls.toReversed()].map((list) =>
      ballsOf(after({ balls: list }, 1)).map(({ velocity }) => near(velocity, 1)),
    );
    expect(second.toReversed()).toEqual(first);
  });
});

describe('balls made in one place', () => {
  test.each([
    [30, 0, v(0, 0)],
    [30, 0.9, v(0, 0)],
    [2, 0, v(0, 0)],
    [30, 0, GRAVITY],
  ])('part and stop: %d of restitution %d, with gravity %o', (amount, restitution, gravity) => {
    const balls = Array.from({ length: amount }, () => ballAt(0, 0, 0, 0, { restitution }));
    const parted = ballsOf(after({ gravity, balls }, 120));
    expect(closest(parted)).toBeCloseTo(10, 1);
    for (const { velocity } of parted) expect(near(velocity)).toEqual(v(0, 2 * gravity.y));
  });

  test('only creep apart on a floor', () => {
    const balls = [1000, 1001].map((x) => ballAt(x, 1995, 0, 0, { restitution: 0 }));
    const parted = ballsOf(after({ ...ROOM, balls }, 60));
    expect(closest(parted)).toBeGreaterThan(9.99);
    expect(Math.max(...parted.map(speedOf))).toBeLessThan(1.5);
  });
});

test.each([1, 0.5])('balls of restitution %d pass through a group they ignore', (restitution) => {
  const balls = [
    ballAt(0, 0, 100, 0, { restitution, ignores: ['ghost'] }),
    ballAt(30, 0, 0, 0, { group: 'ghost' }),
    ballAt(70, 0),
  ];
  const speeds = ballsOf(after({ balls }, 60)).map(speedOf);
  expect(speeds.slice(1)).toEqual([0, 50 + 50 * restitution]);
});

test('a world says so when it has too many pairs to push apart', () => {
  const balls = Array.from({ length: 20_000 }, (_, k) =>
    ballAt(10.5 * (k % 200) + 5.25 * Math.floor(k / 200), 9.1 * Math.floor(k / 200), 0, 0, {
      restitution: 0,
    }),
  );
  expect([1, 200].map((substeps) => after({ substeps, balls }, 1).overloaded)).toEqual([
    false,
    true,
  ]);
});
