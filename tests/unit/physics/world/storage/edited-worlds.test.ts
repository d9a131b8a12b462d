import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScene, World } from '../../../../../src/physics/index.ts';
import { ballAt, runFor, v } from '../../../../support/worlds.ts';

const sample = parseScene(readFileSync('tests/samples/scene-v1-bodies.json'));
const crateAt = (position) => ({ position, shapes: [{ type: 'box', width: 60, height: 30 }] });
const KINDS = ['balls', 'segments', 'pegs', 'joints', 'links', 'bodies', 'hinges'];

/** Each takes a kind that has items, one of them, and a place near the floor. */
const EDITS = [
  (world, _kind, _index, at) => world.add('bodies', crateAt(at)),
  (world, _kind, _index, at) =>
    world.add('balls', ballAt(at.x, at.y, 0, 0, { braking: 90, restitution: 0.3 })),
  (world, _kind, _index, at) =>
    world.add('pegs', { position: at, radius: 20, sensor: at.x % 2 === 0 }),
  (world, kind, index) => world.remove(kind, index),
  (world, kind, index) => world.set(kind, index, { group: 'ghost', ignores: ['ghost'] }),
  (world, kind, index, at) =>
    'position' in world.get(kind, index) && world.set(kind, index, { position: at }),
  (world, kind, index) => 'mass' in world.get(kind, index) && world.set(kind, index, { mass: 9 }),
  (world, kind, index) =>
    'radius' in world.get(kind, index) && world.set(kind, index, { radius: 25 }),
  (world, kind, index, at) =>
    'mass' in world.get(kind, index) && world.push(kind, index, v(99, -99), at),
  (world, kind, index, at) => kind === 'bodies' && world.add('hinges', { from: index, at }),
  (world, kind, index) => kind === 'bodies' && world.set(kind, index, { motion: 'fixed' }),
  (world, _kind, _index, at) => world.configure({ sleep: at.x % 4 > 0 }),
  (world) => world.removeAll(world.hits.map(({ b }) => b)),
];

test('after any edits, a world goes on as one made from its save does', async () => {
  const edit = fc.record({
    change: fc.constantFrom(...EDITS),
    kind: fc.constantFrom(...KINDS, 'bodies', 'bodies', 'balls'),
    pick: fc.nat(),
    at: fc.record({ x: fc.integer({ min: 150, max: 300 }), y: fc.integer({ min: 520, max: 590 }) }),
  });
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 10, maxLength: 20 }), (edits) => {
      const world = new World({ ...sample, sleep: true });
      for (const { change, kind, pick, at } of edits) {
        if (world.count(kind) > 0) change(world, kind, pick % world.count(kind), at);
        const saved = new World(JSON.parse(JSON.stringify(world)));
        expect(JSON.stringify(runFor(saved, 8))).toBe(JSON.stringify(runFor(world, 8)));
      }
    }),
    { numRuns: 40 },
  );
});
