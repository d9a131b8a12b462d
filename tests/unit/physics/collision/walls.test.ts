import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bounceOffWalls,
  length,
  limitFlatness,
  limitSteepness,
  reflectOffMoving,
  speedUp,
} from '../../../../src/physics/index.ts';
import { angleOf, fromAngle, toRadians } from '../../../../src/physics/math/trig.ts';
import { coast } from '../../../../src/physics/motion/ball.ts';
import { ballAt, near, v } from '../../../support/worlds.ts';

const BOX = { width: 100, height: 70 };
const angle = fc.double({ min: 0, max: 7, noNaN: true });
const restitution = fc.constantFrom(0, 0.3, 0.9, 1);

test('an overshoot wider than the box folds twice', () => {
  expect(bounceOffWalls(coast(ballAt(50, 50, 150, 0), 1), BOX)).toEqual(ballAt(20, 50, 150, 0));
});

test('at any speed up to 1,000,000 px/s a ball ends inside, and an elastic one keeps its speed', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e6 }), angle, restitution, (speed, turn, e) => {
      const { position, velocity } = bounceOffWalls(
        coast({ ...ballAt(30, 40), velocity: fromAngle(turn, speed) }, 1 / 60),
        BOX,
        e,
      );
      expect(
        Math.min(position.x, position.y, 100 - position.x, 70 - position.y),
      ).toBeGreaterThanOrEqual(5);
      if (e === 1) expect(length(velocity)).toBeCloseTo(speed, 6);
    }),
  );
});

test('one long fold agrees with many short steps', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 700 }), angle, restitution, (speed, turn, e) => {
      const start = { ...ballAt(30, 40), velocity: fromAngle(turn, speed) };
      let [x, vx] = [30, start.velocity.x];
      for (let step = 0; step < 20_000; step++) {
        x += vx / 20_000;
        if ((x < 5 && vx < 0) || (x > 95 && vx > 0)) vx *= -e;
      }
      expect(Math.abs(bounceOffWalls(coast(start, 1), BOX, e).position.x - x)).toBeLessThan(0.5);
    }),
    { numRuns: 100 },
  );
});

test('a ball at 5 meeting a paddle at 2 leaves at 9', () => {
  expect(reflectOffMoving(v(-5, 0), v(1, 0), v(2, 0))).toEqual(v(9, 0));
});

test('the cheats bound the angle and keep the speed, and a level shot is given a side', async () => {
  const least = toRadians(15);
  await fc.assert(
    fc.property(angle, (turn) => {
      const [steep, flat] = [
        limitSteepness(fromAngle(turn, 300), v(1, 0), 1),
        limitFlatness(fromAngle(turn, 300), v(1, 0), least),
      ];
      expect(Math.abs(angleOf(steep))).toBeLessThanOrEqual(1 + 1e-12);
      expect(Math.abs(flat.y)).toBeGreaterThanOrEqual(300 * Math.sin(least) - 1e-9);
      for (const shot of [steep, flat]) expect(length(shot)).toBeCloseTo(300, 9);
    }),
  );
  expect(near(limitFlatness(v(300, 0), v(1, 0), least), 1)).toEqual(v(289.8, 77.6));
  expect([speedUp(v(3, 4), 5), speedUp(v(3, 4), 50, 15)].map((shot) => near(shot))).toEqual([
    v(6, 8),
    v(9, 12),
  ]);
});
