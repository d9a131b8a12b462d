import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { power } from '../../../../src/physics/math/power.ts';
import { nextRandom, shuffled } from '../../../../src/physics/math/random.ts';
import { asin, atan2, cos, sin } from '../../../../src/physics/math/trig.ts';

const between = (min, max) => fc.integer({ min: min * 1e6, max: max * 1e6 }).map((n) => n / 1e6);

test('our trigonometry and powers agree with the engine’s', async () => {
  await fc.assert(
    fc.property(between(-50, 50), between(-50, 50), between(-1, 1), (a, b, share) => {
      const pairs = [
        [sin(a), Math.sin(a)],
        [cos(a), Math.cos(a)],
        [atan2(a, b), Math.atan2(a, b)],
        [asin(share), Math.asin(share)],
        [power(Math.abs(share), Math.abs(a) / 20), Math.abs(share) ** (Math.abs(a) / 20)],
      ];
      for (const [ours, theirs] of pairs) expect(ours).toBeCloseTo(theirs, 13);
    }),
    { numRuns: 2000 },
  );
});

test('the generator is even, and a seed fixes what it gives', () => {
  const random = { seed: 7 };
  const tenths = Array(10).fill(0);
  for (let draw = 0; draw < 50_000; draw++) tenths[Math.floor(nextRandom(random) * 10)]++;
  for (const count of tenths) expect(Math.abs(count - 5000)).toBeLessThan(250);
  const orders = [1, 1, 2].map((seed) => shuffled({ seed }, [...'abcdefgh']).join(''));
  expect([
    orders[0] === orders[1],
    orders[0] === orders[2],
    [...orders[2]].sort().join(''),
  ]).toEqual([true, false, 'abcdefgh']);
});
