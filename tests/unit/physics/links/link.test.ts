import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  solveLinkCapped,
  solveLinkPadded,
  solveLinkUnguarded,
} from '../../../../src/physics/flawed/link-guards.ts';
import {
  chainThrough,
  dampChain,
  moveChain,
  relaxChain,
} from '../../../../src/physics/links/chain.ts';
import { solveCompliantLink } from '../../../../src/physics/links/compliant-link.ts';
import { solveLink, stiffnessFor, strainOf } from '../../../../src/physics/links/link.ts';
import { cross, distance, subtract, vec, ZERO } from '../../../../src/physics/math/vector.ts';

const near = (x, y) => ({ x: expect.closeTo(x, 8), y: expect.closeTo(y, 8) });
const hundredths = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
const anyPoint = fc.record({ x: hundredths(-100, 100), y: hundredths(-100, 100) });
const [anyLength, anyMass] = [hundredths(1, 50), hundredths(1, 20)];

test('equal joints share the correction', () => {
  expect(solveLink(ZERO, vec(3, 4), 4)).toEqual([near(0.3, 0.4), near(2.7, 3.6)]);
});

test('a pin stays put, and so do two', () => {
  expect(solveLink(ZERO, vec(3, 4), 4, { inverseMassA: 0 })).toEqual([ZERO, near(2.4, 3.2)]);
  expect(solveLink(ZERO, vec(3, 4), 4, { inverseMassA: 0, inverseMassB: 0 })).toEqual([
    ZERO,
    vec(3, 4),
  ]);
});

test('joints in one place part', () => {
  expect(solveLink(vec(100, 100), vec(100, 100), 10)).toEqual([near(95, 100), near(105, 100)]);
});

test('a rigid link restores its length, and keeps its line and its centre of mass', async () => {
  await fc.assert(
    fc.property(anyPoint, anyPoint, anyLength, anyMass, anyMass, (a, b, length, m, n) => {
      const [c, d] = solveLink(a, b, length, { inverseMassA: 1 / m, inverseMassB: 1 / n });
      expect(distance(c, d)).toBeCloseTo(length, 8);
      expect(cross(subtract(b, a), subtract(d, c))).toBeCloseTo(0, 7);
      expect(vec(m * c.x + n * d.x, m * c.y + n * d.y)).toEqual(
        near(m * a.x + n * b.x, m * a.y + n * b.y),
      );
    }),
  );
});

test('n passes act as one of stiffness 1 − (1 − s)ⁿ', async () => {
  await fc.assert(
    fc.property(anyPoint, anyLength, hundredths(0, 1), fc.nat(12), (b, length, s, n) => {
      const chain = chainThrough([ZERO, b], length, () => 1);
      for (let pass = 0; pass < n; pass++) relaxChain(chain, s);
      const [, { x, y }] = solveLink(ZERO, b, length, { stiffness: 1 - (1 - s) ** n });
      expect(chain.joints[1].position).toEqual(near(x, y));
    }),
  );
});

test('any number of XPBD passes on one link equal one pass at stiffnessFor', async () => {
  await fc.assert(
    fc.property(
      anyPoint,
      anyLength,
      anyMass,
      fc.nat(9),
      fc.nat(5),
      (b, length, mass, soft, extra) => {
        const { joints } = chainThrough([ZERO, b], length, () => 1 / mass);
        const link = { length, compliance: soft / 1e4, total: 0 };
        for (let pass = 0; pass <= extra; pass++)
          solveCompliantLink(joints[0], joints[1], link, 1 / 60);
        const [, { x, y }] = solveLink(ZERO, b, length, {
          stiffness: stiffnessFor(link.compliance, 2 / mass, 1 / 60),
        });
        expect(joints[1].position).toEqual(near(x, y));
      },
    ),
  );
});

test.each([
  [1, 60, 1],
  [1, 120, 1],
  [1, 60, 10],
  [3, 120, 4],
])('mass %d hangs m·g·α lower at %d Hz with %d passes', (mass, rate, passes) => {
  const chain = chainThrough([ZERO, vec(0, 10)], 10, (joint) => joint / mass);
  for (let step = 0; step < 600; step++) {
    moveChain(chain, vec(0, 1000), 1 / rate);
    const link = { length: 10, compliance: 0.001, total: 0 };
    for (let pass = 0; pass < passes; pass++)
      solveCompliantLink(chain.joints[0], chain.joints[1], link, 1 / rate);
    dampChain(chain, 0.1);
  }
  expect(chain.joints[1].position).toEqual(near(0, 10 + mass));
});

test('strain is signed, and a link of no length has none', () => {
  expect([strainOf(5, 4), strainOf(3, 4), strainOf(1, 0)]).toEqual([0.25, -0.25, 0]);
});

test('what the usual guards cost', () => {
  expect(solveLinkUnguarded(ZERO, ZERO, 4)[0].x).toBeNaN();
  expect(distance(...solveLinkCapped(ZERO, vec(1, 0), 4))).toBeCloseTo(1.1, 12);
  expect(distance(...solveLinkPadded(ZERO, vec(3.999, 0), 4))).toBeCloseTo(3.999, 12);
  for (const solve of [solveLinkCapped, solveLinkPadded])
    expect(distance(...solve(ZERO, ZERO, 4))).toBe(0);
});
