import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveLink, stiffnessFor } from '../../../../src/physics/links/link.ts';
import { advance, distance } from '../../../../src/physics/math/vector.ts';
import { verletStep } from '../../../../src/physics/motion/verlet.ts';
import { ropeBetween } from '../../../../src/physics/scene/build.ts';
import { totalsOf } from '../../../../src/physics/world/totals.ts';
import { after, ballAt, DOWN, near, runFor, segment, v } from '../../../support/worlds.ts';

const hanging = (link, mass = 1) => ({
  gravity: DOWN,
  joints: [
    { position: v(0, 0), pinned: true },
    { position: v(0, 50), mass },
  ],
  links: [{ from: 0, to: 1, ...link }],
});

function deck(material) {
  const rope = ropeBetween(v(0, 0), v(200, 0), 10, material);
  rope.joints[10].pinned = true;
  return rope;
}

test('a substep is verletStep and then solveLink', async () => {
  const point = fc.record({
    x: fc.integer({ min: -99, max: 99 }),
    y: fc.integer({ min: -99, max: 99 }),
  });
  const joint = fc.record({
    position: point,
    velocity: point,
    mass: fc.integer({ min: 1, max: 9 }),
  });
  await fc.assert(
    fc.property(
      joint,
      joint,
      fc.integer({ min: 0, max: 80 }),
      fc.constantFrom(0, 1e-4, 0.02),
      (a, b, length, compliance) => {
        const dt = 1 / 64;
        const moved = [a, b].map(({ position, velocity }) =>
          verletStep(position, advance(position, velocity, -dt), DOWN, dt),
        );
        const stiffness = stiffnessFor(compliance, 1 / a.mass + 1 / b.mass, dt);
        const expected = solveLink(...moved, length, {
          stiffness,
          inverseMassA: 1 / a.mass,
          inverseMassB: 1 / b.mass,
        });
        const world = after(
          {
            gravity: DOWN,
            substeps: 1,
            joints: [a, b],
            links: [{ from: 0, to: 1, length, compliance }],
          },
          1,
          dt,
        );
        expected.forEach((position, k) =>
          expect(distance(world.get('joints', k).position, position)).toBeLessThan(1e-10),
        );
      },
    ),
  );
});

test('joints in one place part to their length', () => {
  const { joints } = after(
    {
      joints: [{ position: v(100, 100) }, { position: v(100, 100) }],
      links: [{ from: 0, to: 1, length: 10 }],
    },
    60,
  ).toScene();
  expect(distance(joints[0].position, joints[1].position)).toBeCloseTo(10, 9);
  expect(joints[0].position.x + joints[1].position.x).toBeCloseTo(200, 6);
});

test.each([
  [60, 16],
  [120, 16],
  [60, 3],
])('stiffness is the same at %d Hz with %d substeps', (rate, substeps) => {
  const world = after(
    { ...hanging({ compliance: 0.001 }), damping: 0.9, substeps },
    10 * rate,
    1 / rate,
  );
  expect(world.get('joints', 1).position.y - 50).toBeCloseTo(1, 4);
  expect(world.strain(0)).toBeCloseTo(0.02, 5);
});

test('an overloaded link breaks, is reported once, and is gone', () => {
  const breaks = [];
  const world = after(hanging({ compliance: 0.001, breakingStrain: 0.1 }, 10), 60, 1 / 60, (now) =>
    breaks.push(...now.breaks),
  );
  expect(breaks).toEqual([{ link: 0, from: 0, to: 1, strain: expect.any(Number) }]);
  expect(breaks[0].strain).toBeGreaterThan(0.1);
  expect([world.count('links'), world.get('joints', 1).position.y > 300]).toEqual([0, true]);
  expect(after(hanging({ compliance: 0.001, breakingStrain: 0.1 }), 60).count('links')).toBe(1);
});

test('a load rolls over a deck, which sags under it', () => {
  const scene = {
    gravity: DOWN,
    ...deck({ compliance: 2e-6 }),
    segments: [segment(-200, 0, 0, 0), segment(200, 0, 900, 0)],
  };
  const sagWith = (balls) => {
    let sag = 0;
    const world = after(
      { ...scene, balls },
      100,
      1 / 60,
      (now) => (sag = Math.max(sag, now.get('joints', 5).position.y)),
    );
    return [sag, world];
  };
  const [sag, world] = sagWith([
    ballAt(-60, -12, 300, 0, { radius: 12, mass: 30, restitution: 0 }),
  ]);
  expect(sag).toBeGreaterThan(sagWith([])[0] + 3);
  expect(world.get('balls', 0).position.x).toBeGreaterThan(220);
  expect(world.get('balls', 0).position.y).toBeLessThan(-11.9);
});

test('a ball on a trampoline never gains energy, and a ball that loses it comes to rest there', () => {
  for (const restitution of [1, 0.2]) {
    const world = after(
      {
        gravity: DOWN,
        ...deck({ compliance: 1e-4 }),
        damping: restitution < 1 ? 0.5 : 0,
        balls: [ballAt(100, -100, 0, 0, { radius: 15, mass: 20, restitution })],
      },
      0,
    );
    const start = totalsOf(world).energy;
    runFor(world, 1200, 1 / 60, () => expect(totalsOf(world).energy).toBeLessThan(start * 1.01));
    if (restitution < 1) expect(Math.abs(world.get('balls', 0).velocity.y)).toBeLessThan(1);
  }
});

test('a ball and a loose link trade momentum, and a fast ball doesn’t pass a fixed one', () => {
  const stick = (pinned) => ({
    joints: [v(50, -30), v(50, 30)].map((position) => ({ position, pinned })),
    links: [{ from: 0, to: 1 }],
  });
  const loose = after({ ...stick(false), balls: [ballAt(0, 0, 300, 0)] }, 30);
  expect(near(totalsOf(loose).momentum, 4)).toEqual(v(300, 0));
  expect(loose.get('balls', 0).velocity.x).toBeCloseTo(-100, 4);
  expect(
    after({ ...stick(true), balls: [ballAt(0, 0, 1e5, 0)] }, 2).get('balls', 0).velocity.x,
  ).toBeCloseTo(-1e5, 4);
  expect(
    after(
      { ...stick(true), links: [{ from: 0, to: 1, solid: false }], balls: [ballAt(0, 0, 300, 0)] },
      30,
    ).get('balls', 0).velocity.x,
  ).toBe(300);
});

test('a dropped rope lies on the floor, or on a shelf', () => {
  const rope = ropeBetween(v(20, 20), v(120, 40), 10);
  rope.joints[0].pinned = false;
  for (const ground of [
    { bounds: { width: 900, height: 200 } },
    { segments: [segment(-900, 200, 900, 200)] },
  ]) {
    const { joints } = after({ gravity: DOWN, damping: 0.3, ...rope, ...ground }, 300).toScene();
    for (const { position } of joints) expect(position.y).toBeCloseTo(199, 3);
  }
});
