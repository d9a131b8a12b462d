import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scale, subtract, vec, ZERO, type Vec2 } from '../../../../src/physics/math/vector.ts';
import { convexHull } from '../../../../src/physics/rigid/hull.ts';
import {
  meetingEdges,
  overlapPolygons,
  sunkPoints,
} from '../../../../src/physics/rigid/overlap.ts';
import { axesToTry, separationAlong } from '../../../../src/physics/rigid/separating-axes.ts';
import {
  anyConvex,
  FAR,
  near,
  path,
  rectangle,
  shifted,
  signedDistance,
} from '../../../support/rigid.ts';

const square = rectangle(0, 0, 4, 4);
const diamond = (x: number, y: number) => shifted(path(3, 0, 0, 3, -3, 0, 0, -3), vec(x, y));
const sorted = (points: Vec2[] = []) => [...points].sort((p, q) => p.x - q.x || p.y - q.y);

describe('lesson 17', () => {
  test('the diamond at (6, 2) is 1 deep, from whichever side it is asked', () => {
    const points = [near(3, 2)];
    expect(overlapPolygons(square, diamond(6, 2))).toEqual({ depth: 1, normal: vec(1, 0), points });
    expect(overlapPolygons(diamond(6, 2), square)).toEqual({
      depth: 1,
      normal: vec(-1, 0),
      points,
    });
  });

  test('at (6, 6) it is 0.707 away, which only its own normals show', () => {
    const other = diamond(6, 6);
    const depths = axesToTry(square, other).map(
      (axis) => separationAlong(square, other, axis).depth,
    );
    expect(depths.slice(0, 4)).toEqual([1, 1, 1, 1]);
    expect(Math.min(...depths)).toBeCloseTo(-0.707, 3);
    expect(overlapPolygons(square, other)).toBeNull();
  });

  test('a box over the end of a floor touches at x = 4 and 6, each 0.2 deep', () => {
    const [floor, box] = [rectangle(0, 0, 6, 2), rectangle(4, -1.8, 8, 0.2)];
    expect(overlapPolygons(floor, box)).toMatchObject({ depth: 0.2, normal: vec(0, -1) });
    expect(sunkPoints(...meetingEdges(floor, box, vec(0, -1)))).toEqual([
      { point: near(6, 0.2), depth: expect.closeTo(0.2, 12) },
      { point: near(4, 0.2), depth: expect.closeTo(0.2, 12) },
    ]);
  });
});

test('a shape inside another leaves by the nearest side', () => {
  const small = rectangle(2.5, 1.5, 3.5, 2.5);
  const [out, back] = [overlapPolygons(square, small), overlapPolygons(small, square)];
  expect(out).toMatchObject({ depth: 1.5, normal: vec(1, 0) });
  expect(back).toMatchObject({ depth: 1.5, normal: vec(-1, 0) });
  expect(sorted(out?.points)).toEqual(path(2.5, 1.5, 2.5, 2.5));
  expect(sorted(back?.points)).toEqual(path(2.5, 1.5, 2.5, 2.5));
});

test.each([
  ['edge to edge', rectangle(4, 1, 6, 3), path(4, 1, 4, 3)],
  ['corner to edge', diamond(7, 2), path(4, 2)],
  ['corner to corner', rectangle(4, 4, 6, 6), path(4, 4)],
])('a touch %s has depth 0', (_, other, points) => {
  const overlap = overlapPolygons(square, other);
  expect(overlap?.depth).toBe(0);
  expect(sorted(overlap?.points)).toEqual(points);
});

test('a flat polygon can overlap one with an inside, and nothing else', () => {
  const right = { depth: 1, normal: vec(1, 0), points: path(3, 2) };
  expect(overlapPolygons(square, path(3, 2, 5, 2, 9, 2))).toEqual(right);
  expect(overlapPolygons(square, path(3, 2))).toEqual(right);
  expect(overlapPolygons(path(0, 0, 1, 0), path(2, 0, 3, 0))).toBeNull();
  expect(overlapPolygons(square, [])).toBeNull();
});

test('the depth is how far the origin lies inside the set of all differences', async () => {
  await fc.assert(
    fc.property(anyConvex, anyConvex, fc.constantFrom(ZERO, FAR), (a, b, place) => {
      const differences = convexHull(a.flatMap((p) => b.map((q) => subtract(p, q))));
      const depth = -signedDistance(differences, ZERO);
      fc.pre(Math.abs(depth) > 1e-7);
      const overlap = overlapPolygons(shifted(a, place), shifted(b, place));
      expect(overlap === null).toBe(depth < 0);
      if (!overlap) return;
      expect(overlap.depth).toBeCloseTo(depth, 7);
      expect(signedDistance(differences, scale(overlap.normal, depth))).toBeCloseTo(0, 7);
    }),
  );
});

test('each point is on one boundary, and within the depth of the other', async () => {
  await fc.assert(
    fc.property(anyConvex, anyConvex, (a, b) => {
      const overlap = overlapPolygons(a, b);
      fc.pre(overlap !== null);
      expect([1, 2]).toContain(overlap.points.length);
      for (const p of overlap.points) {
        const gaps = [a, b].map((points) => Math.abs(signedDistance(points, p)));
        expect(Math.min(...gaps)).toBeCloseTo(0, 9);
        expect(Math.max(...gaps)).toBeLessThan(overlap.depth + 1e-9);
      }
    }),
  );
});
