import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointAlong } from '../../../../src/physics/geometry/segment.ts';
import { ZERO } from '../../../../src/physics/math/vector.ts';
import { polygonFault } from '../../../../src/physics/rigid/polygon-fault.ts';
import { edgesOf } from '../../../../src/physics/rigid/polygon.ts';
import { anyConvex, FAR, path, rectangle, shifted } from '../../../support/rigid.ts';

describe.each([
  ['at the origin', ZERO],
  ['far away', FAR],
])('%s', (_, place) => {
  test.each([
    ['no points', path(), /^has too few points/],
    ['two points', path(0, 0, 1, 1), /^has too few points/],
    ['one point three times', path(1, 1, 1, 1, 1, 1), /^is flat/],
    ['a line, to within rounding', path(0, 0, 0.1, 0.7, 0.3, 2.1), /^is flat/],
    ['a line walked twice', path(0, 0, 4, 2, 0, 0, 4, 2), /^is flat/],
    ['an arrowhead', path(0, 0, 4, 0, 1, 1, 0, 4), /^is concave/],
    ['a slight dent', path(0, 0, 2, 1e-6, 4, 0, 4, 4, 0, 4), /^is concave/],
    ['a bow tie of no area', path(0, 0, 4, 4, 4, 0, 0, 4), /^crosses itself/],
    ['a five-pointed star', path(0, 3, 2, -3, -3, 1, 3, 1, -2, -3), /^crosses itself/],
    ['a triangle walked twice', path(0, 0, 4, 0, 0, 4, 0, 0, 4, 0, 0, 4), /^crosses itself/],
    ['an edge that doubles back', path(0, 0, 6, 0, 4, 0, 4, 4), /^crosses itself/],
  ])('%s is refused', (_, points, phrase) => {
    expect(polygonFault(shifted(points, place))).toMatch(phrase);
    expect(polygonFault(shifted(points, place).reverse())).toMatch(phrase);
  });

  test('a speck and a sliver are polygons', () => {
    expect(polygonFault(shifted(rectangle(0, 0, 1e-5, 1e-5), place))).toBeNull();
    expect(polygonFault(shifted(path(0, 0, 1000, 0, 500, 1e-4), place))).toBeNull();
  });

  test('a convex polygon passes, closed or with points along its edges', async () => {
    await fc.assert(
      fc.property(anyConvex, (local) => {
        const points = shifted(local, place);
        const padded = edgesOf(points).flatMap(({ a, b }) => [pointAlong(a, b, 0.3), b]);
        expect([points, [...points, points[0]], padded].map(polygonFault)).toEqual([
          null,
          null,
          null,
        ]);
      }),
    );
  });

  test('swapping two neighbouring corners crosses it', async () => {
    await fc.assert(
      fc.property(anyConvex, (local) => {
        fc.pre(local.length > 3);
        const [first, second, ...rest] = shifted(local, place);
        expect(polygonFault([second, first, ...rest])).toMatch(/^crosses itself/);
      }),
    );
  });
});
