import { expect, test } from 'vitest';
import { World } from '../../../../src/physics/index.ts';
import { strokesOf } from '../../../../src/workshop/host/physics-overlay.ts';
import { WorldFinder } from '../../../../src/workshop/host/world-finder.ts';

const DT = 1 / 60;

test('a world is shown while the player aims, before its first step', () => {
  const finder = new WorldFinder(World);
  let table = new finder.World({ version: 1 });
  const aim = () => finder.watch(() => new finder.World(table.toScene()).step(DT));
  finder.watch(() => {});
  aim();
  expect(finder.world).toBe(table);
  finder.watch(() => table.step(DT));
  finder.watch(() => (table = new finder.World({ version: 1 })));
  aim();
  expect(finder.world).toBe(table);
  expect(table.clone()).toBeInstanceOf(finder.World);
});

test('the world that is shown is the one that the game goes on stepping', () => {
  const finder = new WorldFinder(World);
  const twice = (update: () => void): unknown => [finder.watch(update), finder.watch(update)];
  let table = new World({ version: 1 });
  const preview = (): void => {
    table.clone().step(DT);
    new World(table.toScene()).step(DT);
  };
  twice(() => table.clone().step(DT));
  expect(finder.world).toBeUndefined();
  finder.watch(() => table.step(DT));
  twice(preview);
  expect(finder.world).toBe(table);

  const ghost = table.clone();
  twice(() => [ghost, table].forEach((world) => world.step(DT)));
  expect(finder.world).toBe(table);

  // A game may start again from a new world, or from a copy that it kept.
  for (table of [new World({ version: 1 }), table.clone()]) {
    twice(() => [preview(), table.step(DT)]);
    expect(finder.world).toBe(table);
  }
});

test('shapes, velocities and hits are drawn where they are', () => {
  const world = new World({
    version: 1,
    gravity: { x: 0, y: 0 },
    balls: [{ position: { x: 0, y: 0 }, radius: 5, velocity: { x: 600, y: 0 }, restitution: 1 }],
    pegs: [{ position: { x: 20, y: 0 }, radius: 10 }],
    bodies: [
      {
        position: { x: 0, y: 99 },
        angle: Math.PI / 2,
        shapes: [{ type: 'box', width: 40, height: 2 }],
      },
    ],
  });
  world.step(DT);
  const [peg, ball, box, velocity, , , contact] = strokesOf(world, world.hits, 1).map(
    ({ role, points, radius }) =>
      `${role} ${points.map(({ x, y }) => [x, y].map(Math.round)).join(' ')} r${radius}`,
  );
  expect({ peg, ball, box, velocity, contact }).toEqual({
    peg: 'surface 20,0 r10',
    ball: 'mover 0,0 r5',
    box: 'mover 1,79 1,119 -1,119 -1,79 r0',
    velocity: 'velocity 0,0 -90,0 r0',
    contact: 'contact 10,0 r3',
  });
});
