import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromAngle, toRadians } from '../../../../src/physics/math/trig.ts';
import { add, dot, vec, ZERO } from '../../../../src/physics/math/vector.ts';
import {
  advanceBody,
  inverseMassAlong,
  velocityBetween,
  type RigidBody,
  type TwoBodies,
} from '../../../../src/physics/rigid/body.ts';
import { collideBodies, hitImpulse } from '../../../../src/physics/rigid/hit.ts';
import {
  accelerated,
  anyBody,
  anyDirection,
  anyPoint,
  between,
  bodyOf,
  expectMomentaKept,
  GROUND,
  near,
  totalsOf,
} from '../../../support/rigid.ts';

const anyMeeting = fc.record({ point: anyPoint(3), normal: anyDirection });

test.each([
  [1, 1.5, 1.5, -4.5, 4.5],
  [0, 0.75, 2.25, -2.25, 3.375],
])('lesson 18: the rod meets the peg with e = %d', (e, j, speed, spin, energy) => {
  const rod = bodyOf(1, 1 / 3, { velocity: vec(0, 3) });
  const meeting = { point: vec(1, 0), normal: vec(0, 1) };
  expect(inverseMassAlong(rod, meeting.point, meeting.normal)).toBe(4);
  expect(hitImpulse(rod, GROUND, meeting, e)).toBe(j);
  const [after] = collideBodies(rod, GROUND, meeting, e);
  expect(after).toMatchObject({ velocity: vec(0, speed), spin });
  expect(totalsOf([after]).energy).toBe(energy);
});

test('lesson 21: a flipper at 20 rad/s sends a ball 50 from its hinge off at 1,500', () => {
  const [flipper, ball] = [{ ...GROUND, spin: 20 }, bodyOf(1, 1, { center: vec(50, 5) })];
  const after = collideBodies(flipper, ball, { point: vec(50, 0), normal: vec(0, 1) }, 0.5);
  expect(after).toEqual([flipper, { ...ball, velocity: vec(0, 1500) }]);
});

test('two bodies that nothing can push pass no impulse', () => {
  const driven = { ...GROUND, velocity: vec(1, 1) };
  expect(collideBodies(driven, GROUND, { point: ZERO, normal: vec(1, 0) }, 1, 1)).toEqual([
    driven,
    GROUND,
  ]);
});

test('a smooth hit parts at e times the closing speed, and keeps the energy at e = 1', async () => {
  await fc.assert(
    fc.property(anyBody, anyBody, anyMeeting, between(0, 1), (a, b, meeting, e) => {
      const parting = (pair: TwoBodies) =>
        dot(velocityBetween(...pair, meeting.point), meeting.normal);
      const before = parting([a, b]);
      expect(parting(collideBodies(a, b, meeting, e))).toBeCloseTo(
        before < 0 ? -e * before : before,
        9,
      );
      expect(totalsOf(collideBodies(a, b, meeting)).energy).toBeCloseTo(totalsOf([a, b]).energy, 8);
    }),
  );
});

test('a rough hit keeps both momenta, and friction only takes energy', async () => {
  await fc.assert(
    fc.property(
      anyBody,
      anyBody,
      anyMeeting,
      between(0, 1),
      between(0, 2),
      (a, b, meeting, e, mu) => {
        const rough = collideBodies(a, b, meeting, e, mu);
        expectMomentaKept([a, b], rough);
        expect(totalsOf(rough).energy).toBeLessThan(
          totalsOf(collideBodies(a, b, meeting, e)).energy + 1e-9,
        );
      },
    ),
  );
});

describe('lesson 19', () => {
  const h = 1e-3;
  const block = bodyOf(1, Infinity);
  const [disc, hoop] = [bodyOf(1, 0.5), bodyOf(1, 1)];

  /** The floor stays level, 1 below the centre, and gravity is tilted in its place. */
  function onRamp(body: RigidBody, degrees: number, seconds: number) {
    const gravity = fromAngle(toRadians(90 - degrees), 10);
    for (let step = 0; step < seconds / h; step++) {
      const meeting = { point: add(body.center, vec(0, 1)), normal: vec(0, 1) };
      body = advanceBody(
        collideBodies(accelerated(body, gravity, h), GROUND, meeting, 0, 0.5)[0],
        h,
      );
    }
    return body;
  }

  test('μ = 0.5 holds up to 26.6°, and at 30° slides at 0.670', () => {
    expect(onRamp(block, 26.55, 1).velocity.x).toBeCloseTo(0, 12);
    expect(onRamp(block, 26.65, 1).velocity.x).toBeGreaterThan(0.01);
    expect(onRamp(block, 30, 1).velocity.x).toBeCloseTo(0.67, 3);
  });

  test('from a speed of 10 on the level it stops in 10', () => {
    const stopped = onRamp({ ...block, velocity: vec(10, 0) }, 0, 3);
    expect(stopped).toMatchObject({ center: near(10, 0, 1), velocity: near(0, 0) });
  });

  test('a disc rolls down at ⅔ g sin θ, and a hoop at ½', () => {
    expect(onRamp(disc, 30, 1).velocity.x).toBeCloseTo((2 / 3) * 5, 9);
    expect(onRamp(hoop, 30, 1).velocity.x).toBeCloseTo(5 / 2, 9);
  });

  test('a disc set sliding ends up rolling at ⅔ of its speed', () => {
    const rolling = onRamp({ ...disc, velocity: vec(9, 0) }, 0, 1);
    expect(rolling).toMatchObject({ velocity: near(6, 0), spin: expect.closeTo(6, 9) });
  });
});
