import { describe, expect, it } from 'vitest';
import { rotate } from '../../../../../src/physics/math/trig.ts';
import { add } from '../../../../../src/physics/math/vector.ts';
import { massOfShapes } from '../../../../../src/physics/rigid/mass.ts';
import { totalsOf } from '../../../../../src/physics/world/totals.ts';
import { World } from '../../../../../src/physics/world/world.ts';
import { bodiesOf, times } from '../../../../support/bodies.ts';
import { FENCE, mixedScene, ROOM } from '../../../../support/mixed-scene.ts';
import { runFor, v } from '../../../../support/worlds.ts';

const SEEDS = times(Number(process.env.FUZZ_SEEDS ?? 16), (seed) => seed + 1);
const saved = (world) => JSON.stringify([world, world.hits, world.entered, world.left]);

describe.each(SEEDS)('mixed scene %d', (seed) => {
  it('keeps everything in the room, and on its own side of the fence', () => {
    const world = new World(mixedScene(seed));
    const centers = bodiesOf(world).map(({ shapes }) => massOfShapes(shapes).center);
    runFor(world, 200, 1 / 60, () => {
      const { bodies, balls } = world.toScene();
      const places = [
        ...bodies.map(({ position, angle }, i) => add(position, rotate(centers[i], angle))),
        ...balls.map(({ position }) => position),
      ];
      const strays = places.filter(({ x, y }) => !(x > 0 && x < FENCE && y > 0 && y < ROOM.height));
      expect(strays).toEqual([]);
    });
  });

  it('goes on bit for bit as a clone and as a saved scene, through edits', () => {
    const world = new World(mixedScene(seed));
    const edit = (copy, round) => {
      if (round === 1) copy.remove('bodies', 4);
      if (round === 2) copy.push('bodies', 3, v(200, -300), v(200, 200));
      if (round === 3)
        copy.removeAll([
          { kind: 'pegs', index: 0 },
          { kind: 'bodies', index: 1 },
        ]);
      return saved(runFor(copy, round === 4 ? 200 : 25, round === 2 ? 1 / 45 : 1 / 60));
    };
    for (let round = 0; round < 6; round++) {
      const copies = [world.clone(), new World(JSON.parse(JSON.stringify(world)))];
      const wanted = edit(world, round);
      for (const copy of copies) expect(edit(copy, round) === wanted).toBe(true);
    }
  });

  it('gains no energy with nothing driving it', () => {
    const scene = mixedScene(seed);
    const bodies = scene.bodies.filter(({ motion }) => motion !== 'driven');
    const hinges = scene.hinges.filter(({ motor }) => !motor);
    // A stretched rigid link holds energy that can't be counted. What overlaps is given time to part.
    const world = runFor(new World({ ...scene, bodies, hinges, joints: [], links: [] }), 120);
    const start = totalsOf(world).energy;
    runFor(world, 200, 1 / 60, () => expect(totalsOf(world).energy).toBeLessThan(start * 1.02));
  });
});
