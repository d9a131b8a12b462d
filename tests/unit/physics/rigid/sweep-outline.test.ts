import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweepBox } from '../../../../src/physics/collision/sweep-box.ts';
import { pointAlong } from '../../../../src/physics/geometry/segment.ts';
import {
  add,
  advance,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../../src/physics/math/vector.ts';
import { cornersOf } from '../../../../src/physics/rigid/polygon.ts';
import { sweepOutline, sweepPolygon } from '../../../../src/physics/rigid/sweep-outline.ts';
import {
  anyConvex,
  anyPoint,
  between,
  FAR,
  near,
  rectangle,
  shifted,
  signedDistance,
} from '../../../support/rigid.ts';

const square = rectangle(0, 0, 4, 4);
const hitAt = (t: number, x: number, y: number) => ({
  t: expect.closeTo(t, 9),
  normal: near(x, y),
});

test.each([
  ['a face', vec(-6, 2), 1, vec(10, 0), hitAt(0.5, -1, 0)],
  ['a corner', vec(-9, -3), 5, vec(10, 0), hitAt(0.5, -0.8, -0.6)],
  ['a ray', vec(2, 9), 0, vec(0, -10), hitAt(0.5, 0, 1)],
  ['a ray that just arrives', vec(2, 9), 0, vec(0, -5), hitAt(1, 0, 1)],
  ['a ray that falls short', vec(2, 9), 0, vec(0, -4.99), null],
  ['a ray pointing away', vec(2, 9), 0, vec(0, 10), null],
  ['a ray in line with an edge', vec(-5, 0), 0, vec(10, 0), hitAt(0.5, -1, 0)],
  ['a ray going in from a face', vec(0, 2), 0, vec(1, 0), hitAt(0, -1, 0)],
  ['a ray leaving a face', vec(0, 2), 0, vec(-1, 0), null],
  ['a ray leaving a corner one way', ZERO, 0, vec(-1, 1), null],
  ['a ray leaving a corner the other way', ZERO, 0, vec(1, -1), null],
  ['touching and approaching', vec(-1, 2), 1, vec(1, 0), hitAt(0, -1, 0)],
  ['touching and sliding', vec(-1, 2), 1, vec(0, 10), null],
  ['overlapping and leaving', vec(-0.5, 0.2), 1, vec(-1, 5), null],
  ['inside and going deeper', vec(1, 2), 0.5, vec(1, 0), hitAt(0, -1, 0)],
  ['inside and leaving', vec(1, 2), 0.5, vec(-9, 0), null],
  ['no motion', vec(1, 2), 0.5, ZERO, null],
])('%s', (_, center, radius, motion, hit) => {
  expect(sweepPolygon(center, radius, motion, square)).toEqual(hit);
  expect(sweepPolygon(center, radius, motion, [...square].reverse())).toEqual(hit);
  expect(sweepPolygon(add(center, FAR), radius, motion, shifted(square, FAR))).toEqual(hit);
});

test('an empty polygon is never hit', () => {
  expect(sweepPolygon(ZERO, 1, vec(1, 0), [])).toBeNull();
});

test('on a box it agrees with sweepBox, from inside too', async () => {
  // No sampled point is equally near two faces of this box.
  const box = { x: -2.001, y: -1.002, width: 4.004, height: 3.009 };
  const points = rectangle(box.x, box.y, box.x + box.width, box.y + box.height);
  await fc.assert(
    fc.property(anyPoint(5), between(0, 2), anyPoint(10), (center, radius, motion) => {
      const hit = sweepBox(center, radius, motion, box);
      expect(sweepPolygon(center, radius, motion, points)).toEqual(
        hit && hitAt(hit.t, hit.normal.x, hit.normal.y),
      );
    }),
  );
});

test('a ray aimed through a corner never slips in', async () => {
  await fc.assert(
    fc.property(anyConvex, between(0.1, 0.9), between(1, 9), ([a, corner, ...rest], t, back) => {
      const inwards = subtract(pointAlong(a, rest[0], t), corner);
      const start = advance(corner, inwards, -back);
      const hit = sweepPolygon(start, 0, scale(inwards, 20), [a, corner, ...rest]);
      expect(hit?.t).toBeCloseTo(back / 20, 9);
    }),
  );
});

test('an outline is first touched where a walk in small steps finds it', async () => {
  const outlines = fc
    .tuple(anyConvex, fc.constantFrom(1, 2, 8, 8), fc.constantFrom(0, 0.5))
    .map(([corners, count, radius]) => ({ points: cornersOf(corners.slice(0, count)), radius }));
  const radii = fc.constantFrom(0, 0.3, 2);
  await fc.assert(
    fc.property(outlines, radii, anyPoint(12), anyPoint(4), (outline, radius, start, end) => {
      const reach = radius + outline.radius;
      const gapAt = (p: Vec2) => signedDistance(outline.points, p) - reach;
      fc.pre(gapAt(start) > 1e-6);
      const hit = sweepOutline(start, radius, subtract(end, start), outline);
      const walk = Array.from({ length: 101 }, (_, i) =>
        pointAlong(start, end, (i / 100) * (hit?.t ?? 1)),
      );
      expect(Math.min(...walk.map(gapAt))).toBeGreaterThan(-1e-9);
      if (!hit) return;
      expect(gapAt(walk[100])).toBeCloseTo(0, 9);
      if (reach > 0) expect(gapAt(advance(walk[100], hit.normal, 1))).toBeCloseTo(1, 7);
    }),
  );
});
