import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointAlong } from '../../../../src/physics/geometry/segment.ts';
import { advance, vec, ZERO, type Vec2 } from '../../../../src/physics/math/vector.ts';
import { edgesOf, outwardNormal } from '../../../../src/physics/rigid/polygon.ts';
import { outlineOf, placeOutline, type Shape } from '../../../../src/physics/rigid/shape.ts';
import {
  anyConvex,
  FAR,
  near,
  path,
  rectangle,
  shifted,
  signedDistance,
} from '../../../support/rigid.ts';

describe('outlineOf', () => {
  test.each<[Shape, Vec2[], number]>([
    [{ type: 'box', width: 4, height: 2 }, rectangle(-2, -1, 2, 1), 0],
    [{ type: 'box', width: 4, height: 2, offset: vec(2, 1) }, rectangle(0, 0, 4, 2), 0],
    [{ type: 'circle', radius: 3 }, path(0, 0), 3],
    [{ type: 'circle', radius: 3, offset: vec(1, 2) }, path(1, 2), 3],
    [{ type: 'capsule', a: vec(5, 0), b: vec(1, 2), radius: 3 }, path(5, 0, 1, 2), 3],
    [{ type: 'capsule', a: vec(1, 2), b: vec(1, 2), radius: 3 }, path(1, 2), 3],
  ])('%j', (shape, points, radius) => {
    expect(outlineOf(shape)).toEqual({ points, radius });
  });

  test('a polygon keeps only its true corners, with the normals pointing out', async () => {
    await fc.assert(
      fc.property(anyConvex, fc.constantFrom(ZERO, FAR), fc.nat(), (local, place, start) => {
        const corners = shifted(local, place);
        const padded = edgesOf(corners).flatMap(({ a, b }) => [
          a,
          a,
          pointAlong(a, b, 0.3),
          pointAlong(a, b, 0.7),
        ]);
        padded.push(...padded.splice(0, start % padded.length));
        const { points } = outlineOf({ type: 'polygon', points: [...padded, padded[0]] });
        expect(points).toHaveLength(corners.length);
        expect(points).toEqual(expect.arrayContaining(corners));
        for (const edge of edgesOf(points)) {
          const outside = advance(pointAlong(edge.a, edge.b, 0.5), outwardNormal(edge), 1e-3);
          expect(signedDistance(corners, outside)).toBeCloseTo(1e-3, 8);
        }
      }),
    );
  });
});

test('an outline is turned and then moved: (4, 3) by cosine 0.8 and sine 0.6 is (1.4, 4.8)', () => {
  const placed = placeOutline({ points: path(4, 3), radius: 2 }, FAR, Math.atan2(0.6, 0.8));
  expect(placed).toEqual({ points: [near(FAR.x + 1.4, FAR.y + 4.8)], radius: 2 });
});
