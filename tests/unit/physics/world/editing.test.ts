import { expect, test } from 'vitest';
import { checksum } from '../../../../src/kit/share/checksum.ts';
import { parseScene, World } from '../../../../src/physics/index.ts';
import { ropeBetween } from '../../../../src/physics/scene/build.ts';
import { busyScene } from '../../../support/busy-scene.ts';
import { after, ballAt, DOWN, near, runFor, segment, v } from '../../../support/worlds.ts';

test('a clone, and a scene saved as text, each go on with the same bits', () => {
  const world = runFor(new World(busyScene()), 50);
  const copies = [world.clone(), new World(parseScene(JSON.stringify(world)))];
  const links = world.count('links');
  const end = runFor(world, 250).toScene();
  expect(end.links.length).toBeLessThan(links);
  for (const copy of copies)
    expect(checksum(JSON.stringify(runFor(copy, 250)))).toBe(checksum(JSON.stringify(end)));
});

test('surfaces can come and go while it runs', () => {
  const world = after({ gravity: DOWN, balls: [ballAt(0, 0, 0, 0, { restitution: 0 })] }, 5);
  const shelf = world.add('segments', segment(-50, 100, 50, 100));
  expect(runFor(world, 60).get('balls', 0).position.y).toBeCloseTo(95, 9);
  world.remove('segments', shelf);
  world.configure({ bounds: { width: 500, height: 300 } });
  expect(runFor(world, 60).get('balls', 0).position.y).toBeCloseTo(295, 9);
});

test('a removed joint takes its links, and the rest are renumbered', () => {
  const world = after({ gravity: DOWN, ...ropeBetween(v(0, 0), v(0, 40), 4) }, 1);
  world.remove('joints', 2);
  expect(world.toScene().links.map(({ from, to }) => [from, to])).toEqual([
    [0, 1],
    [2, 3],
  ]);
  expect([...runFor(world, 60).positions('joints')].map((part) => part > 400)).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
    false,
    true,
  ]);
});

test('a dragged ball follows, is stopped by a wall, and is thrown on release', () => {
  const world = after(
    { gravity: DOWN, balls: [ballAt(0, 0)], segments: [segment(100, -500, 100, 500)] },
    0,
  );
  world.drag('balls', 0, v(300, 0));
  expect(near(runFor(world, 5).get('balls', 0).position)).toEqual(v(95, 0));
  world.drag('balls', 0, v(90, 0));
  runFor(world, 1).release();
  expect(near(runFor(world, 60).get('balls', 0).position)).toEqual(v(-210, 500));
});

test('a dragged joint pulls its rope along, and a dragged pin stays where it is left', () => {
  const world = after({ gravity: DOWN, damping: 0.99, ...ropeBetween(v(0, 0), v(0, 40), 4) }, 0);
  for (let x = 1; x <= 100; x++) {
    world.drag('joints', 0, v(x, 0));
    world.step(1 / 60);
  }
  world.release('joints', 0);
  expect(near(runFor(world, 400).get('joints', 4).position, 1)).toEqual(v(100, 40));
});

test('bad calls are refused by name, and change nothing', () => {
  const world = after({ balls: [ballAt(0, 0)] }, 0);
  const before = world.toScene();
  expect(() => world.add('balls', ballAt(0, NaN))).toThrow(
    'balls[1].position.y must be a finite number',
  );
  expect(() => world.set('balls', 0, { mass: -1 })).toThrow('balls[0].mass must be above 0');
  expect(() => world.add('links', { from: 0, to: 1 })).toThrow('there are no joints');
  expect(() => world.remove('pegs', 0)).toThrow('There is no pegs[0]');
  expect(() => world.drag('balls', 0, v(Infinity, 0))).toThrow('must be a finite number');
  for (const dt of [-1, NaN, 2, 1e-9, '0.1'])
    expect(() => world.step(dt)).toThrow('dt must be from');
  expect(() => new World({ version: 1, balls: [{ position: v(0, 0) }] })).toThrow(
    'balls[0].radius is missing',
  );
  expect(world.toScene()).toEqual(before);
});
