import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointAlong } from '../../../../src/physics/geometry/segment.ts';
import { add, advance, ZERO } from '../../../../src/physics/math/vector.ts';
import { containsPoint, outlineContains } from '../../../../src/physics/rigid/contains.ts';
import { cornersOf, edgesOf, outwardNormal } from '../../../../src/physics/rigid/polygon.ts';
import {
  anyConvex,
  anyPoint,
  between,
  FAR,
  path,
  shifted,
  signedDistance,
} from '../../../support/rigid.ts';

test('a polygon holds the points that are on the inner side of every edge', async () => {
  await fc.assert(
    fc.property(anyConvex, anyPoint(4), fc.constantFrom(ZERO, FAR), (points, p, place) => {
      const gap = signedDistance(points, p);
      fc.pre(Math.abs(gap) > 1e-8);
      expect(containsPoint(shifted(points, place), add(p, place))).toBe(gap < 0);
    }),
  );
});

test('the boundary counts, and a hair beyond it does not', async () => {
  await fc.assert(
    fc.property(anyConvex, between(0, 1), fc.constantFrom(ZERO, FAR), (local, t, place) => {
      const points = shifted(local, place);
      for (const edge of edgesOf(cornersOf(points))) {
        const p = pointAlong(edge.a, edge.b, t);
        expect(containsPoint(points, p)).toBe(true);
        expect(containsPoint(points, advance(p, outwardNormal(edge), 1e-7))).toBe(false);
      }
    }),
  );
});

test('a concave polygon leaves out its notch, for points level with its corners too', () => {
  const crown = path(0, 0, 2, 2, 4, 0, 4, 4, 0, 4);
  const held = path(2, 1, 1, 2, 3, 2, -1, 2, -1, 0, 2, 0, -1, 4).map((p) =>
    containsPoint(crown, p),
  );
  expect(held).toEqual([false, true, true, false, false, false, false]);
});

test('a flat polygon holds only its own line, and an empty one nothing', () => {
  const line = path(0, 0, 1, 1, 2, 2);
  expect(path(0.5, 0.5, 3, 3, 0, 1).map((p) => containsPoint(line, p))).toEqual([
    true,
    false,
    false,
  ]);
  expect(containsPoint([], ZERO)).toBe(false);
});

test('an outline holds what is within its radius of the core', async () => {
  const size = fc.constantFrom(1, 2, 8);
  await fc.assert(
    fc.property(anyConvex, size, between(0, 3), anyPoint(5), (corners, count, radius, p) => {
      const points = cornersOf(corners.slice(0, count));
      const gap = signedDistance(points, p) - radius;
      fc.pre(Math.abs(gap) > 1e-9);
      expect(outlineContains({ points, radius }, p)).toBe(gap < 0);
    }),
  );
});
