import { expect, test } from 'vitest';
import { totalsOf } from '../../../../src/physics/world/totals.ts';
import { after, ballAt, speedOf, v } from '../../../support/worlds.ts';

const tied = (x, y, vx, vy, stringLength) =>
  ballAt(x, y, vx, vy, { hangsFrom: v(0, 0), stringLength });

test.each([
  [100, 2000],
  [100, 200],
  [100, -2e4],
  [5, 2000],
])('a ball whirled on a string of %d keeps its %d px/s', (length, speed) => {
  const world = after({ balls: [tied(length, 0, 0, speed, length)] }, 60);
  expect(speedOf(world.get('balls', 0))).toBeCloseTo(Math.abs(speed), 6);
});

test.each([0, 2000])(
  'a pendulum let go level at %d px/s keeps its energy for a minute',
  (speed) => {
    const scene = { gravity: v(0, 500), balls: [tied(100, 0, 0, speed, 100)] };
    expect(totalsOf(after(scene, 3600)).energy).toBeCloseTo(speed ** 2 / 2, 3);
  },
);

test.each([200, 2000])('a jerk at %d px/s leaves only the speed across the string', (speed) => {
  const world = after({ balls: [tied(0, 60, speed, 0, 100)] }, 26);
  const share = speedOf(world.get('balls', 0)) / speed;
  expect(share).toBeGreaterThan(0.599);
  expect(share).toBeLessThan(0.613);
});
