import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { takeFixedSteps } from '../../../../src/physics/motion/fixed-step.ts';

function stepsTaken(frames, dt) {
  let game = { world: 0, owed: 0 };
  for (const elapsed of frames) game = takeFixedSteps(game, (steps) => steps + 1, elapsed, dt);
  return game.world;
}

test.each([30, 60, 120, 144])('a second at %i Hz is 60 steps', (rate) => {
  expect(stepsTaken(Array(rate).fill(1 / rate), 1 / 60)).toBe(60);
});

test('uneven frames lose no time', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 250 })), (milliseconds) => {
      const total = milliseconds.reduce((sum, each) => sum + each, 0);
      expect(
        stepsTaken(
          milliseconds.map((each) => each / 1000),
          0.01,
        ),
      ).toBe(Math.floor(total / 10));
    }),
  );
});

test('a gap of 30 s counts as a quarter of a second', () => {
  expect(stepsTaken([30], 1 / 60)).toBe(15);
});
