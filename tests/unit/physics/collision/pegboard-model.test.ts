import { expect, test } from 'vitest';
import { Balloon, Band, Peg, Vector } from '../../../../src/physics/collision/pegboard-model.ts';

const bandBetween = (ax, ay, bx, by) =>
  new Band(new Peg(new Vector(ax, ay)), new Peg(new Vector(bx, by)));

test('a band measures to its end, and follows its pegs', () => {
  const band = bandBetween(1, 1, 5, 4);
  expect(band.distanceTo(new Vector(9, 7))).toBe(5);
  band.b.position = new Vector(9, 7);
  expect(band.distanceTo(new Vector(9, 7))).toBe(0);
});

test('a balloon bounces off a band once, and flies past its end', () => {
  const [hit, miss] = [0, 12].map((x) => new Balloon(new Vector(x, 3), new Vector(3, -4), 1));
  for (let step = 0; step < 4; step++)
    for (const balloon of [hit, miss]) balloon.step([bandBetween(0, 0, 10, 0)], 0.25);
  expect([hit.position, hit.velocity]).toEqual([
    { x: 3, y: 3 },
    { x: 3, y: 4 },
  ]);
  expect([miss.position, miss.velocity]).toEqual([
    { x: 15, y: -1 },
    { x: 3, y: -4 },
  ]);
});
