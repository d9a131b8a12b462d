import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cross, subtract, ZERO, type Vec2 } from '../../../../src/physics/math/vector.ts';
import { convexHull } from '../../../../src/physics/rigid/hull.ts';
import { edgesOf } from '../../../../src/physics/rigid/polygon.ts';
import { FAR, path, rectangle, shifted } from '../../../support/rigid.ts';

test.each([
  ['nothing', path(), path()],
  ['one point, repeated', path(1, 2, 1, 2, 1, 2), path(1, 2)],
  ['a line', path(1, 1, 3, 3, 0, 0, 2, 2), path(0, 0, 3, 3)],
  ['a line, to within rounding', path(0, 0, 0.1, 0.7, 0.3, 2.1, 0.2, 1.4), path(0, 0, 0.3, 2.1)],
  ['a square', path(2, 2, 0, 1, 1, 1, 0, 2, 1, 0, 2, 0, 0, 0, 2, 2), rectangle(0, 0, 2, 2)],
])('the hull of %s', (_, points, hull) => {
  expect(convexHull(Object.freeze(points))).toEqual(hull);
});

test('every corner is a given point and a true turn, and no point is outside an edge', async () => {
  // A small grid makes repeats and points in line common.
  const whole = fc.integer({ min: -4, max: 4 });
  const cloud = fc.array(fc.tuple(whole, whole), { minLength: 3, maxLength: 30, size: 'max' });
  await fc.assert(
    fc.property(cloud, fc.constantFrom(ZERO, FAR), (pairs, place) => {
      const points = shifted(path(...pairs.flat()), place);
      const hull = convexHull(points);
      expect(points).toEqual(expect.arrayContaining(hull));
      for (const [i, { a, b }] of edgesOf(hull).entries()) {
        const side = (p: Vec2) => cross(subtract(b, a), subtract(p, a));
        expect(points.filter((p) => side(p) < 0)).toEqual([]);
        if (hull.length > 2) expect(side(hull[(i + 2) % hull.length])).toBeGreaterThan(0);
      }
    }),
  );
});
