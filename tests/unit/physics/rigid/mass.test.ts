import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceToSegment } from '../../../../src/physics/geometry/segment.ts';
import {
  add,
  advance,
  distance,
  dot,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../../src/physics/math/vector.ts';
import {
  boxMass,
  inertiaAbout,
  massOfShapes,
  polygonMass,
  type Mass,
} from '../../../../src/physics/rigid/mass.ts';
import { type Shape } from '../../../../src/physics/rigid/shape.ts';
import {
  anyConvex,
  anyPoint,
  FAR,
  near,
  path,
  rectangle,
  shifted,
  signedDistance,
} from '../../../support/rigid.ts';

/** Adds up small squares over the part of the plane within 9 of the origin. */
function sampled(inside: (p: Vec2) => boolean): Mass {
  const side = 0.06;
  let [mass, moment, second] = [0, ZERO, 0];
  for (let x = -9; x < 9; x += side) {
    for (let y = -9; y < 9; y += side) {
      // A turned grid lines up with no edge.
      const p = vec(0.28 * x - 0.96 * y, 0.96 * x + 0.28 * y);
      if (!inside(p)) continue;
      mass += side * side;
      moment = advance(moment, p, side * side);
      second += dot(p, p) * side * side;
    }
  }
  const center = scale(moment, 1 / mass);
  return { mass, center, inertia: second - mass * dot(center, center) };
}

function expectAlike(exact: Mass, rough: Mass) {
  expect(exact.mass / rough.mass).toBeCloseTo(1, 2);
  expect(exact.center).toEqual(near(rough.center.x, rough.center.y, 2));
  expect(exact.inertia / rough.inertia).toBeCloseTo(1, 2);
}

describe('lesson 16', () => {
  test.each([ZERO, FAR])('the triangle at %j', (place) => {
    const points = shifted(path(0, 0, 6, 0, 0, 3), place);
    const right = { mass: 9, center: add(place, vec(2, 1)), inertia: 22.5 };
    expect(polygonMass(points)).toEqual(right);
    expect(polygonMass(points.reverse())).toEqual(right);
    expect(polygonMass(points, 2)).toEqual({ ...right, mass: 18, inertia: 45 });
  });

  test('a 4 × 3 box has inertia 25, and 100 about a corner', () => {
    for (const box of [boxMass(4, 3, vec(2, 1.5)), polygonMass(rectangle(0, 0, 4, 3))]) {
      expect(box.mass).toBe(12);
      expect(box.inertia).toBeCloseTo(25, 12);
      expect(inertiaAbout(box, ZERO)).toBeCloseTo(100, 12);
    }
  });
});

describe('against a sum of small squares', () => {
  const [a, b] = [vec(-2, 1), vec(3, 2)];
  const pentagon = path(-3, -2, -4, 2, 1, 5, 4, 1, 2, -3);
  const inBox = (p: Vec2) => Math.abs(p.x - 3) < 2 && Math.abs(p.y - 1) < 3;
  const inCircle = (p: Vec2) => distance(p, a) < 2.5;
  const box: Shape = { type: 'box', width: 4, height: 6, offset: vec(3, 1) };
  const circle: Shape = { type: 'circle', radius: 2.5, offset: a };

  test.each<[string, Shape[], (p: Vec2) => boolean]>([
    ['a box', [box], inBox],
    ['a circle', [circle], inCircle],
    ['a capsule', [{ type: 'capsule', a, b, radius: 2 }], (p) => distanceToSegment(p, a, b) < 2],
    ['a capsule of no length', [{ type: 'capsule', a, b: a, radius: 2.5 }], inCircle],
    ['a polygon', [{ type: 'polygon', points: pentagon }], (p) => signedDistance(pentagon, p) < 0],
    ['two shapes', [box, circle], (p) => inBox(p) || inCircle(p)],
  ])('%s', (_, shapes, inside) => expectAlike(massOfShapes(shapes), sampled(inside)));

  test('a concave polygon', () => {
    const letter = path(5, 0, 5, 2, 2, 2, 2, 6, 0, 6, 0, 0);
    const inside = ({ x, y }: Vec2) => x > 0 && y > 0 && ((x < 5 && y < 2) || (x < 2 && y < 6));
    expectAlike(polygonMass(letter), sampled(inside));
  });
});

test('the digits survive far from the origin', async () => {
  await fc.assert(
    fc.property(anyConvex, anyPoint(5), (points, offset) => {
      const at = (place: Vec2) =>
        massOfShapes([
          { type: 'polygon', points: shifted(points, place) },
          { type: 'capsule', a: place, b: add(place, offset), radius: 1 },
        ]);
      const [here, there] = [at(ZERO), at(FAR)];
      expect(there.mass / here.mass).toBeCloseTo(1, 8);
      expect(there.inertia / here.inertia).toBeCloseTo(1, 8);
      expect(subtract(there.center, FAR)).toEqual(near(here.center.x, here.center.y, 8));
    }),
  );
});

test.each([[path()], [path(1, 2)], [path(0, 0, 1, 1, 3, 3)]])(
  'the flat %j has no mass',
  (points) => {
    const { mass, center, inertia } = polygonMass(points);
    expect([mass, inertia, Number.isFinite(center.x + center.y)]).toEqual([0, 0, true]);
  },
);
