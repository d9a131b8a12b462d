import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { touches } from '../../../../src/physics/collision/touch.ts';
import { vec, ZERO } from '../../../../src/physics/math/vector.ts';

const ballAt = (position, radius) => ({ position, velocity: ZERO, radius });

test.each([
  ['clear', vec(4, 6), false],
  ['grazing', vec(4, 5), true],
  ['overlapping from the other side', vec(4, -2), true],
  ['grazing an end', vec(11, 4), true],
  ['in line, but beyond the end', vec(14, 0), false],
])('a ball of radius 5, %s', (_, position, expected) => {
  expect(touches(ballAt(position, 5), ZERO, vec(8, 0))).toBe(expected);
});

test('two pegs in one place act as one peg', () => {
  expect(touches(ballAt(vec(3, 4), 5), ZERO, ZERO)).toBe(true);
  expect(touches(ballAt(vec(3, 4), 4.9), ZERO, ZERO)).toBe(false);
});

test('agrees with a search along the band', async () => {
  const coordinate = fc.integer({ min: -20, max: 20 });
  const place = fc.record({ x: coordinate, y: coordinate });
  await fc.assert(
    fc.property(place, place, place, (p, a, b) => {
      const nearest = Math.min(
        ...Array.from({ length: 501 }, (_, step) =>
          Math.hypot(
            a.x + ((b.x - a.x) * step) / 500 - p.x,
            a.y + ((b.y - a.y) * step) / 500 - p.y,
          ),
        ),
      );
      expect(touches(ballAt(p, nearest + 1e-9), a, b)).toBe(true);
      expect(touches(ballAt(p, nearest - 0.1), a, b)).toBe(false);
    }),
  );
});
