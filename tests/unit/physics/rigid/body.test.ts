import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  add,
  cross,
  dot,
  scale,
  subtract,
  vec,
  ZERO,
} from '../../../../src/physics/math/vector.ts';
import {
  advanceBody,
  applyImpulse,
  inverseMassAlong,
  pointOnBody,
  velocityAtPoint,
  velocityBetween,
} from '../../../../src/physics/rigid/body.ts';
import {
  anyBody,
  anyDirection,
  anyPoint,
  bodyOf,
  FAR,
  near,
  totalsOf,
} from '../../../support/rigid.ts';

test('a wheel of radius 5, at 10 with a spin of 2, is still below and moves at 20 on top', () => {
  const wheel = bodyOf(1, 1, { center: FAR, velocity: vec(10, 0), spin: 2 });
  expect(velocityAtPoint(wheel, add(FAR, vec(0, 5)))).toEqual(ZERO);
  expect(velocityAtPoint(wheel, add(FAR, vec(0, -5)))).toEqual(vec(20, 0));
});

test('the velocity of a point is how fast its place changes', async () => {
  await fc.assert(
    fc.property(anyBody, anyPoint(3), (body, mark) => {
      const at = (time: number) => pointOnBody(advanceBody(body, time), mark);
      const { x, y } = scale(subtract(at(1e-5), at(-1e-5)), 1 / 2e-5);
      expect(velocityAtPoint(body, at(0))).toEqual(near(x, y, 5));
    }),
  );
});

test('an impulse adds its own momentum and angular momentum', async () => {
  await fc.assert(
    fc.property(anyBody, anyPoint(5), anyPoint(5), (body, impulse, point) => {
      const [before, after] = [totalsOf([body]), totalsOf([applyImpulse(body, impulse, point)])];
      expect(subtract(after.momentum, before.momentum)).toEqual(near(impulse.x, impulse.y));
      expect(after.angular - before.angular).toBeCloseTo(cross(point, impulse), 9);
    }),
  );
});

test('k is the speed that a point gains from an impulse of 1', async () => {
  await fc.assert(
    fc.property(anyBody, anyDirection, anyPoint(5), (body, direction, point) => {
      const gained = velocityBetween(body, applyImpulse(body, direction, point), point);
      expect(inverseMassAlong(body, point, direction)).toBeCloseTo(dot(gained, direction), 9);
    }),
  );
});

test('a rod struck two thirds of the way along does not jolt the end that is held', () => {
  const struck = applyImpulse(bodyOf(1, 9 / 12, { center: vec(1.5, 0) }), vec(0, 1), vec(2, 0));
  expect(velocityAtPoint(struck, ZERO)).toEqual(near(0, 0));
});

test('along the surface, a disc feels like a third of its mass', () => {
  expect(1 / inverseMassAlong(bodyOf(6, 12), vec(0, 2), vec(1, 0))).toBeCloseTo(2, 12);
});
