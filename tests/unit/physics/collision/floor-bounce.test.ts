import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  fallAndBounce,
  fallFreely,
  reachableHeight,
} from '../../../../src/physics/collision/floor-bounce.ts';
import { foldAtWall } from '../../../../src/physics/collision/walls.ts';
import { fallThenFold } from '../../../../src/physics/flawed/wall-bounce.ts';

const [GRAVITY, DT] = [1000, 1 / 60];
const energyOf = (motion) => reachableHeight(motion, 0, GRAVITY);
const between = (min, max) => fc.double({ min, max, noNaN: true });
const aboveFloor = fc.record({ position: between(-10, -0.001), velocity: between(-600, 600) });

test('a bounce from 1 px up at 300 px/s', () => {
  const after = fallAndBounce({ position: -1, velocity: 300 }, 0, GRAVITY, DT);
  expect(after.position).toBeCloseTo(-3.9606, 4);
  expect(after.velocity).toBeCloseTo(-289.963, 3);
});

test('a ball at rest on the floor stays there', () => {
  const resting = { position: 0, velocity: 0 };
  expect(fallAndBounce(resting, 0, GRAVITY, DT)).toEqual(resting);
});

test('any step keeps the energy, ends above the floor, and equals two half steps', async () => {
  await fc.assert(
    fc.property(aboveFloor, between(0.001, 2), (motion, dt) => {
      const after = fallAndBounce(motion, 0, GRAVITY, dt);
      const halfway = fallAndBounce(motion, 0, GRAVITY, dt / 2);
      expect(energyOf(after)).toBeCloseTo(energyOf(motion), 6);
      expect(after.position).toBeLessThan(1e-9);
      expect(fallAndBounce(halfway, 0, GRAVITY, dt / 2).position).toBeCloseTo(after.position, 5);
    }),
  );
});

test('a fold after an exact fall gains twice the overshoot', async () => {
  await fc.assert(
    fc.property(aboveFloor, (motion) => {
      const depth = Math.max(0, fallFreely(motion, GRAVITY, DT).position);
      expect(energyOf(fallThenFold(motion, 0, GRAVITY, DT)) - energyOf(motion)).toBeCloseTo(
        2 * depth,
        6,
      );
    }),
  );
});

test('a fold after changing the velocity first gains on some bounces and loses on others', () => {
  const gains = [44, 45, 46, 47, 48].map((drop) => {
    let motion = { position: -drop, velocity: 0 };
    let peak = 0;
    for (let frame = 0; frame < 45; frame++) {
      const velocity = motion.velocity + GRAVITY * DT;
      motion = { position: motion.position + velocity * DT, velocity };
      if (motion.position > 0) motion = foldAtWall(motion, 0);
      if (frame > 20) peak = Math.max(peak, -motion.position);
    }
    return peak - drop;
  });
  expect(Math.max(...gains)).toBeGreaterThan(1);
  expect(Math.min(...gains)).toBeLessThan(-1);
});
