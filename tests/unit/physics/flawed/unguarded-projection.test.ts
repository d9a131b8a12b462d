import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceWithoutGuard } from '../../../../src/physics/flawed/unguarded-projection.ts';
import { distanceToSegment } from '../../../../src/physics/geometry/segment.ts';
import { vec } from '../../../../src/physics/math/vector.ts';

const coordinate = fc.integer({ min: -100, max: 100 }).map((tenths) => tenths / 10);
const anyPoint = fc.record({ x: coordinate, y: coordinate });

test('it is right while the pegs are apart', async () => {
  expect(distanceWithoutGuard(vec(2, 5), vec(1, 1), vec(5, 4))).toBeCloseTo(2.6, 12);
  await fc.assert(
    fc.property(anyPoint, anyPoint, anyPoint, (p, a, b) => {
      fc.pre(a.x !== b.x || a.y !== b.y);
      expect(distanceWithoutGuard(p, a, b)).toBe(distanceToSegment(p, a, b));
    }),
  );
});

test('pegs together give NaN, where the guard gives the distance to the peg', async () => {
  expect(distanceToSegment(vec(5, 5), vec(1, 1), vec(1, 1))).toBeCloseTo(5.656854, 6);
  await fc.assert(
    fc.property(anyPoint, anyPoint, (p, a) => {
      expect(distanceWithoutGuard(p, a, a)).toBeNaN();
      expect(distanceToSegment(p, a, a)).toBeCloseTo(Math.hypot(p.x - a.x, p.y - a.y), 9);
    }),
  );
});
