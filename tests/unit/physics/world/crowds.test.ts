import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gasIn } from '../../../../src/physics/scene/build.ts';
import { BoxGrid } from '../../../../src/physics/world/search/box-grid.ts';
import { totalsOf } from '../../../../src/physics/world/totals.ts';
import { after, ballAt, DOWN, near, runFor, speedOf, v } from '../../../support/worlds.ts';

function deepestOverlap(balls) {
  let deepest = 0;
  for (const [i, a] of balls.entries()) {
    for (const b of balls.slice(0, i))
      deepest = Math.max(
        deepest,
        a.radius + b.radius - Math.hypot(a.position.x - b.position.x, a.position.y - b.position.y),
      );
  }
  return deepest;
}

test('the grid finds the pairs and boxes that a full scan finds, for mixed sizes in open space', async () => {
  const place = fc.oneof(
    { weight: 8, arbitrary: fc.integer({ min: -150, max: 150 }) },
    fc.integer({ min: -1e9, max: 1e9 }),
  );
  const size = fc.oneof(
    { weight: 8, arbitrary: fc.integer({ min: 1, max: 30 }) },
    fc.integer({ min: 1, max: 5000 }),
  );
  const box = fc.tuple(place, place, size, size).map(([x, y, w, h]) => [x, y, x + w, y + h]);
  const meet = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
  await fc.assert(
    fc.property(
      fc.array(box, { minLength: 1, maxLength: 80, size: 'max' }),
      box,
      (boxes, probe) => {
        const grid = new BoxGrid();
        grid.reserve(boxes.length).set(boxes.flat());
        grid.build(2);
        const total = grid.pairs();
        const pairs = Array.from(
          { length: total },
          (_, k) => `${grid.found[2 * k]},${grid.found[2 * k + 1]}`,
        );
        expect(pairs.sort()).toEqual(
          boxes
            .flatMap((a, i) => boxes.flatMap((b, j) => (i < j && meet(a, b) ? [`${i},${j}`] : [])))
            .sort(),
        );
        grid.probe.set(probe);
        const count = grid.query();
        expect([...grid.found.slice(0, count)].sort((a, b) => a - b)).toEqual(
          boxes.flatMap((b, i) => (meet(b, probe) ? [i] : [])),
        );
      },
    ),
  );
});

test.each([100, 1e4])(
  'two elastic balls closing at %d px/s meet exactly, and share by mass',
  (speed) => {
    const world = after({ balls: [ballAt(0, 0, speed, 0, { mass: 3 }), ballAt(47, 0)] }, 60);
    const [heavy, light] = world.toScene().balls;
    const since = 1 - 37 / speed;
    expect([near(heavy.velocity), near(light.velocity)]).toEqual([
      v(speed / 2, 0),
      v(1.5 * speed, 0),
    ]);
    expect(light.position.x).toBeCloseTo(47 + 1.5 * speed * since, 5);
  },
);

test.each([0, 0.5])(
  'balls of restitution %d keep their momentum and part that much slower',
  (restitution) => {
    const hits = [];
    const world = after(
      { balls: [ballAt(0, 0, 100, 0, { restitution }), ballAt(47, 0)] },
      60,
      1 / 60,
      ({ contacts }) => hits.push(...contacts),
    );
    expect(world.toScene().balls.map(({ velocity }) => near(velocity).x)).toEqual([
      50 - 50 * restitution,
      50 + 50 * restitution,
    ]);
    expect(hits[0]).toMatchObject({ ball: 0, kind: 'ball', index: 1, speed: 100 });
  },
);

test('a knock passes along a row of nearly elastic balls', () => {
  const balls = [ballAt(-20, 0, 400, 0), ...[0, 10, 20].map((x) => ballAt(x, 0))].map((ball) => ({
    ...ball,
    restitution: 0.95,
  }));
  expect(after({ balls }, 10).get('balls', 3).velocity.x).toBeCloseTo(400 * 0.975 ** 3, 6);
});

test('a knock passes through a cradle to its last ball, in either direction', () => {
  for (const way of [1, -1]) {
    const balls = [0, 1, 2, 3, 4].map((k) =>
      ballAt(way * 20 * k, 200, 0, 0, { radius: 10, hangsFrom: v(way * 20 * k, 0) }),
    );
    balls[0].position = v(-120 * way, 160);
    const swung = after(
      { gravity: DOWN, balls: way > 0 ? balls : balls.toReversed() },
      85,
    ).toScene().balls;
    const heights = (way > 0 ? swung : swung.toReversed()).map(({ position }) => 200 - position.y);
    expect(Math.max(...heights.slice(0, 4))).toBeLessThan(1);
    expect(heights[4]).toBeGreaterThan(38);
  }
});

test.each([v(0, 0), v(0, 200)])(
  'a gas of mixed sizes keeps its energy and its box, with gravity %o',
  (gravity) => {
    const bounds = { width: 600, height: 400 };
    const balls = gasIn(bounds, 300, 9, 200).map((ball, k) => ({
      ...ball,
      radius: 2 + (k % 8),
      mass: 1 + (k % 8),
    }));
    const world = after({ bounds, balls, gravity }, 0);
    const before = totalsOf(world).energy;
    const end = runFor(world, 600).toScene().balls;
    expect(Math.abs(totalsOf(world).energy / before - 1)).toBeLessThan(1e-6);
    expect(
      end.filter(
        ({ position: { x, y }, radius }) => Math.min(x, y, 600 - x, 400 - y) < radius - 1e-9,
      ),
    ).toEqual([]);
  },
);

test.each([0, 0.3, 0.7])('a pile of restitution %d settles and stays in its box', (restitution) => {
  const bounds = { width: 200, height: 600 };
  const balls = gasIn(bounds, 250, 8, 30).map((ball, k) => ({
    ...ball,
    radius: 5 + (k % 4),
    restitution,
  }));
  const world = after({ bounds, balls, gravity: DOWN }, 1200);
  const end = world.toScene().balls;
  expect(Math.max(...end.map(speedOf))).toBeLessThan(1);
  expect(deepestOverlap(end)).toBeLessThan(0.6);
  expect(
    end.filter(
      ({ position: { x, y }, radius }) => Math.min(x, y, 200 - x, 600 - y) < radius - 1e-9,
    ),
  ).toEqual([]);
  expect(world.contacts).toEqual([]);
});

test.each([1, 0.5])(
  'balls of restitution %d that all start in one place come apart',
  (restitution) => {
    const world = after(
      { balls: Array.from({ length: 150 }, () => ballAt(0, 0, 0, 0, { restitution })) },
      400,
    );
    expect(deepestOverlap(world.toScene().balls)).toBeLessThan(0.5);
  },
);

test.each([3, 6, 10])('a hard knock runs along a row with gaps of %d within one step', (gap) => {
  const ball = { radius: 11, restitution: 0.96 };
  const row = [0, 1, 2, 3].map((i) => ballAt(440 + (22 + gap) * i, 220 + 3 * (i % 2), 0, 0, ball));
  const scene = { balls: [ballAt(380, 221, 1100, 0, ball), ...row] };
  const lastSpeed = (steps) => speedOf(after(scene, steps, 0.2 / steps).get('balls', 4));
  expect(lastSpeed(12) / lastSpeed(2400)).toBeCloseTo(1, 1);
});
