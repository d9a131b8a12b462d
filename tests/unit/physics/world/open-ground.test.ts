import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { World } from '../../../../src/physics/index.ts';
import { gasIn } from '../../../../src/physics/scene/build.ts';
import { OpenGround } from '../../../../src/physics/world/search/open-ground.ts';
import { v } from '../../../support/worlds.ts';

const groundOf = (boxes) => new OpenGround(Float64Array.from(boxes.flat()), boxes.length);
const boxAt = (x, y, across, down) => Float64Array.of(x - across, y - down, x + across, y + down);

test('a box that touches a surface is never called clear', async () => {
  const place = fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: -300, max: 300 }) },
    fc.integer({ min: -1e9, max: 1e9 }),
  );
  const size = fc.integer({ min: 0, max: 200 });
  const box = fc.tuple(place, place, size, size).map(([x, y, w, h]) => [x, y, x + w, y + h]);
  await fc.assert(
    fc.property(fc.array(box, { minLength: 1 }), size, size, (boxes, halfWidth, halfHeight) => {
      const ground = groundOf(boxes);
      for (const [left, top, right, bottom] of boxes) {
        for (const x of [left - halfWidth, left, right + halfWidth]) {
          for (const y of [top - halfHeight, bottom, bottom + halfHeight])
            expect(ground.isClear(boxAt(x, y, halfWidth, halfHeight))).toBe(false);
        }
      }
    }),
  );
});

test('the room between surfaces, and all round them, is clear', () => {
  const ground = groundOf([
    [0, 0, 10, 500],
    [490, 0, 500, 500],
  ]);
  for (const [x, y] of [
    [250, 250],
    [-50, 250],
    [550, 250],
    [5, -50],
    [495, 1e9],
  ])
    expect(ground.isClear(boxAt(x, y, 20, 20))).toBe(true);
});

test('a ball in a crowd flies to the same bits as it does alone, as a band moves', () => {
  const bounds = { width: 400, height: 300 };
  const board = {
    version: 1,
    bounds,
    gravity: v(0, 300),
    ballsCollide: false,
    segments: [{ a: v(40, 200), b: v(150, 230) }],
    pegs: [{ position: v(300, 150), radius: 12 }],
  };
  const run = (balls) => {
    const world = new World({ ...board, balls });
    for (let step = 0; step < 200; step++) {
      if (step === 100) world.set('segments', 0, { a: v(200, 60), b: v(330, 40) });
      world.step(1 / 60);
    }
    return world.toScene().balls;
  };
  const crowd = gasIn(bounds, 120, 4, 400);
  expect(run(crowd)).toEqual(crowd.flatMap((ball) => run([ball])));
});
