import { describe, expect, test } from 'vitest';
import { after, ballAt, runFor, segment, speedOf, v } from '../../../support/worlds.ts';

const braked = (x, y, vx, vy, rest = {}) =>
  ballAt(x, y, vx, vy, { braking: 40, restitution: 0.5, ...rest });

describe.each([1 / 60, 1 / 7])('in steps of %d s', (dt) => {
  const seconds = (time) => Math.ceil(time / dt);
  const floor = { gravity: v(0, 500), segments: [segment(-1e4, 5, 1e4, 5)] };

  test.each([
    ['alone', { balls: [braked(0, 0, 103, 0)] }],
    ['beside another', { balls: [0, 10.2].map((y) => braked(0, y, 103, 0)) }],
    ['on a floor', { ...floor, balls: [braked(0, 0, 103, 0)] }],
    ['on a floor, behind another', { ...floor, balls: [0, 10.2].map((x) => braked(x, 0, 103, 0)) }],
  ])('a ball %s stops dead after v²/2a, and never turns back', (_, scene) => {
    const world = after(scene, seconds(3), dt, (now) =>
      expect(now.get('balls', 0).velocity.x).toBeGreaterThanOrEqual(0),
    );
    const { position, velocity } = world.get('balls', 0);
    expect(position.x).toBeCloseTo(103 ** 2 / 80, 6);
    expect(velocity).toEqual(v(0, 0));
    expect(runFor(world, 100, dt).get('balls', 0).position).toEqual(position);
  });

  test.each([
    [-103, -(103 ** 2) / 140],
    [33, 33 ** 2 / 20],
    [0, 0],
  ])(
    'at %d px/s on a table tilted by less than its braking, it stops at %d and stays',
    (vy, stop) => {
      const world = after({ gravity: v(0, 30), balls: [braked(0, 0, 0, vy)] }, seconds(20), dt);
      expect(world.get('balls', 0)).toMatchObject({
        position: v(0, expect.closeTo(stop, 6)),
        velocity: v(0, 0),
      });
    },
  );

  test('sent across such a table, it stops too', () => {
    const world = after({ gravity: v(0, 30), balls: [braked(0, 0, 103, -20)] }, seconds(20), dt);
    expect(speedOf(world.get('balls', 0))).toBe(0);
  });

  test('thrown up against a stronger gravity, it rises at g + a and falls at g − a', () => {
    const world = after({ gravity: v(0, 500), balls: [braked(0, 0, 0, -203)] }, seconds(1), dt);
    const falling = seconds(1) * dt - 203 / 540;
    expect(world.get('balls', 0)).toMatchObject({
      position: v(0, expect.closeTo(230 * falling ** 2 - 203 ** 2 / 1080, 6)),
      velocity: v(0, expect.closeTo(460 * falling, 6)),
    });
  });
});

test('a cushion takes nothing from the length of its path', () => {
  const balls = [braked(0, 0, 200, 0, { restitution: 1 })];
  const world = after({ balls, segments: [segment(105, -50, 105, 50)] }, 400);
  expect(world.get('balls', 0).position.x).toBeCloseTo(100 - 400, 6);
});

test('slight braking leaves a lob’s slow drift alone', () => {
  const world = after(
    { gravity: v(0, 500), balls: [braked(0, 0, 3, -100, { braking: 0.01 })] },
    60,
  );
  expect(world.get('balls', 0).velocity.x).toBeCloseTo(3, 2);
});

test('a held ball isn’t braked, and balls made in one place still part', () => {
  const world = after(
    { balls: [braked(0, 0, 0, 0), braked(500, 0, 0, 0), braked(501, 0, 0, 0)] },
    0,
  );
  world.drag('balls', 0, v(1, 0));
  expect(runFor(world, 1).get('balls', 0).velocity.x).toBeCloseTo(60, 9);
  const [, a, b] = runFor(world, 120).toScene().balls;
  expect(b.position.x - a.position.x).toBeGreaterThan(9.9);
});

test('braking can be switched on while the world runs', () => {
  const world = after({ balls: [ballAt(0, 0, 60, 0)] }, 60);
  world.set('balls', 0, { braking: 60 });
  expect(runFor(world, 90).get('balls', 0).position.x).toBeCloseTo(90, 9);
});
