import { expect, test } from 'vitest';
import { after, ballAt, v } from '../../../../support/worlds.ts';

/** Pegs at 0, 100 and 200. The first two are hit in one step. */
const struck = (ids = []) =>
  after(
    {
      pegs: [0, 100, 200].map((x, k) => ({ position: v(x, 0), radius: 5, id: ids[k] })),
      balls: [0, 100].map((x) => ballAt(x, -12, 0, 600)),
    },
    1,
  );
const pegsOf = (world) => world.toScene().pegs.map(({ position }) => position.x);

test('a hit names both things, with its normal pointing at the first', () => {
  expect(struck(['a']).hits).toEqual(
    [{ index: 0, id: 'a' }, { index: 1 }].map((peg, index) => ({
      a: { kind: 'balls', index },
      b: { kind: 'pegs', ...peg },
      point: v(100 * index, -5),
      normal: v(0, -1),
      speed: 600,
    })),
  );
});

test.each([
  ['in one go', (world) => world.removeAll(world.hits.map(({ b }) => b))],
  ['one at a time', (world) => world.hits.forEach(({ b }) => world.removeAll([b, b]))],
  ['by index', (world) => world.hits.forEach(({ b }) => world.remove(b.kind, b.index))],
])('what was hit can be removed %s, with ids or without', (_, remove) => {
  for (const world of [struck(), struck(['a', 'b', 'c'])]) {
    remove(world);
    expect(pegsOf(world)).toEqual([200]);
  }
});

test.each([false, true])('refs follow removals (read before them: %s)', (readFirst) => {
  const world = struck(['a', 'b', 'c']);
  if (readFirst) expect(world.hits).toHaveLength(2);
  world.remove('pegs', 0);
  world.add('pegs', { position: v(0, 0), radius: 1, id: 'd' });
  world.remove('pegs', 'c');
  for (const copy of [world, world.clone()]) {
    expect(copy.hits.map(({ b }) => b)).toEqual([
      { kind: 'pegs', index: -1, id: 'a' },
      { kind: 'pegs', index: 0, id: 'b' },
    ]);
  }
  world.step(1 / 60);
  expect(world.hits).toEqual([]);
});

test('a link that broke under its hit is named as gone, and not mistaken for the next', () => {
  const joints = [v(-50, 0), v(50, 0), v(500, 0), v(600, 0)].map((position, k) => ({
    position,
    pinned: k !== 1,
  }));
  const links = [
    { from: 0, to: 1, length: 100, compliance: 1, breakingStrain: 1e-6, id: 'weak' },
    { from: 2, to: 3, id: 'far' },
  ];
  const world = after({ joints, links, balls: [ballAt(0, -8, 0, 600)] }, 1);
  expect(world.breaks).toHaveLength(1);
  expect(world.hits[0].b).toEqual({ kind: 'links', index: -1, id: 'weak' });
});

test('what entered and what left follow removals too', () => {
  const pegs = [0, 100].map((x) => ({ position: v(x, 0), radius: 5, sensor: true, id: `at ${x}` }));
  const world = after({ pegs, balls: [ballAt(100, -5, 0, 600), ballAt(0, -25, 0, 600)] }, 2);
  world.remove('balls', 0);
  expect([world.entered, world.left]).toEqual([
    [{ sensor: { kind: 'pegs', index: 0, id: 'at 0' }, visitor: { kind: 'balls', index: 0 } }],
    [{ sensor: { kind: 'pegs', index: 1, id: 'at 100' }, visitor: { kind: 'balls', index: -1 } }],
  ]);
});
