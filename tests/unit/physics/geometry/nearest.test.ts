import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestTwo } from '../../../../src/physics/geometry/nearest.ts';

test('agrees with sorting every joint, ties and the edge of reach included', async () => {
  const coordinate = fc.integer({ min: -5, max: 5 });
  const point = fc.record({ x: coordinate, y: coordinate });
  await fc.assert(
    fc.property(point, fc.array(point), fc.nat(8), (p, joints, reach) => {
      const squared = (index) => (joints[index].x - p.x) ** 2 + (joints[index].y - p.y) ** 2;
      const sorted = [...joints.keys()]
        .filter((index) => squared(index) <= reach ** 2)
        .sort((a, b) => squared(a) - squared(b));
      expect(nearestTwo(p, joints, reach)).toEqual(sorted.slice(0, 2));
    }),
  );
});
