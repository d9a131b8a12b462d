import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { easeTowards, easingShare } from '../../../../src/physics/motion/ease.ts';

test('a 60th of a second closes the stated share, and no time closes none', () => {
  expect(easingShare(0.35, 1 / 60)).toBeCloseTo(0.35, 12);
  expect([easingShare(0.35, 0), easingShare(1, 0), easingShare(1, 1 / 144)]).toEqual([0, 0, 1]);
});

test('a second leaves the same gap at any frame rate', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 1, max: 240 }),
      (share, rate) => {
        let at = { x: 100, y: 0 };
        for (let frame = 0; frame < rate; frame++)
          at = easeTowards(at, { x: 0, y: 0 }, share / 100, 1 / rate);
        expect(at.x).toBeCloseTo(100 * (1 - share / 100) ** 60, 8);
      },
    ),
  );
});
