import { expect, test } from 'vitest';
import { stepTruss, trussOf } from '../../../../src/physics/links/truss.ts';
import { vec } from '../../../../src/physics/math/vector.ts';

test('a loose joint falls by the triangular numbers, and a pin stays', () => {
  const truss = trussOf([vec(0, 0), vec(5, 0)], [], [0]);
  for (let step = 0; step < 4; step++) stepTruss(truss, vec(0, 1), 1);
  expect(truss.joints.map(({ position }) => position)).toEqual([vec(0, 0), vec(5, 10)]);
});

test('a hanging joint settles where its link takes back one nudge in each step', () => {
  const truss = trussOf([vec(0, 0), vec(0, 10)], [[0, 1]], [0]);
  for (let step = 0; step < 200; step++) stepTruss(truss, vec(0, 0.1), 0.2);
  // 0.2 × (stretch + 0.1) = 0.1
  expect(truss.joints[1].position.y).toBeCloseTo(10.4, 6);
});
