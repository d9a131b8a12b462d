import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { partAlong, reflectAlong } from '../../../../src/physics/collision/reflect-along.ts';
import { dot, subtract, vec } from '../../../../src/physics/math/vector.ts';

const angle = fc.double({ min: -7, max: 7, noNaN: true });
const speed = fc.double({ min: 0, max: 100, noNaN: true });
const polar = (turn, size = 1) => vec(size * Math.cos(turn), size * Math.sin(turn));

test('a mirror at angle m turns a heading h into 2m − h', async () => {
  await fc.assert(
    fc.property(angle, angle, speed, (mirror, heading, size) => {
      const after = reflectAlong(polar(heading, size), polar(mirror));
      expect(after.x).toBeCloseTo(polar(2 * mirror - heading, size).x, 9);
      expect(after.y).toBeCloseTo(polar(2 * mirror - heading, size).y, 9);
    }),
  );
});

test('what is left after the part along is at a right angle to it', async () => {
  await fc.assert(
    fc.property(angle, angle, speed, (direction, heading, size) => {
      const [r, v] = [polar(direction), polar(heading, size)];
      expect(dot(subtract(v, partAlong(v, r)), r)).toBeCloseTo(0, 9);
    }),
  );
});
