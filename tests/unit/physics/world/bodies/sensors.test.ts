import { describe, expect, it } from 'vitest';
import { bodyAt, box, circle, worldOf } from '../../../../support/bodies.ts';
import { ballAt, runFor, segment, v } from '../../../../support/worlds.ts';

/** Such as `3 in ball`, for the fourth step. */
function logOf(world, steps) {
  const log = [];
  runFor(world, steps, 1 / 60, (_, step) => {
    for (const { visitor } of world.entered) log.push(`${step} in ${visitor.id}`);
    for (const { visitor } of world.left) log.push(`${step} out ${visitor.id}`);
  });
  return log;
}

const SENSORS = {
  segment: { segments: [{ ...segment(100, -50, 100, 50), radius: 10, sensor: true }] },
  peg: { pegs: [{ position: v(100, 0), radius: 10, sensor: true }] },
  body: { bodies: [bodyAt(100, 0, [box(20), circle(10)], { motion: 'fixed', sensor: true })] },
};
const visiting = (sensor, kind, speed, y = 0) =>
  worldOf(
    kind === 'ball'
      ? { ...sensor, balls: [ballAt(0, y, speed, 0, { id: 'it' })] }
      : {
          ...sensor,
          bodies: [
            ...(sensor.bodies ?? []),
            bodyAt(0, y, box(10), { id: 'it', velocity: v(speed, 0) }),
          ],
        },
  );

describe.each(Object.keys(SENSORS))('a %s that is a sensor', (name) => {
  it.each(['ball', 'body'])('sees a %s come and go, at any speed, and stops nothing', (kind) => {
    expect(logOf(visiting(SENSORS[name], kind, 600), 30)).toEqual(['8 in it', '11 out it']);
    const fast = visiting(SENSORS[name], kind, 1e5);
    expect(logOf(fast, 3)).toEqual(['0 in it', '0 out it']);
    expect(fast.hits).toEqual([]);
    expect(logOf(visiting(SENSORS[name], kind, 1e5, 66), 3)).toEqual([]);
  });
});

describe('sensors', () => {
  it('follow a ball to a wall and back within one step', () => {
    const world = worldOf({
      bounds: { width: 400, height: 100 },
      pegs: [{ position: v(380, 50), radius: 5, sensor: true }],
      balls: [ballAt(200, 50, 24_000, 0, { id: 'it' })],
    });
    expect(logOf(world, 1)).toEqual(['0 in it', '0 out it']);
  });

  it('see what starts inside once, through a save and a clone', () => {
    const world = worldOf({ ...SENSORS.peg, balls: [ballAt(100, 0, 0, 0, { id: 'it' })] });
    expect(logOf(world, 3)).toEqual(['0 in it']);
    expect(world.entered).toEqual([]);
    for (const copy of [world.clone(), worldOf(world.toScene())]) {
      expect(logOf(copy, 2)).toEqual([]);
      copy.set('balls', 0, { position: v(0, 0) });
      expect(logOf(copy, 2)).toEqual(['0 out it']);
    }
  });

  it('do not take a ball that is put down beyond them to have passed through', () => {
    const world = runFor(
      worldOf({ ...SENSORS.peg, balls: [ballAt(0, 0)], bodies: [bodyAt(0, 12, box(4))] }),
      1,
    );
    world.set('balls', 0, { position: v(200, 0) });
    world.set('bodies', 0, { position: v(200, -12) });
    expect(logOf(world, 2)).toEqual([]);
  });

  it('can fall on a paddle, and leave out the groups that they ignore', () => {
    const pickup = { sensor: true, velocity: v(0, 9000), ignores: ['ball'] };
    const world = worldOf({
      balls: [ballAt(0, 50, 0, 0, { id: 'ball', group: 'ball' })],
      bodies: [
        bodyAt(0, 0, circle(5), pickup),
        bodyAt(0, 100, box(80, 10), { motion: 'driven', id: 'paddle' }),
      ],
    });
    expect(logOf(world, 2)).toEqual(['0 in paddle', '0 out paddle']);
  });

  it('keep track of who is inside when others are removed', () => {
    const balls = ['a', 'b', 'c'].map((id, k) => ballAt(100, 30 * k - 30, 0, 0, { id }));
    const world = worldOf({ ...SENSORS.segment, balls });
    expect(logOf(world, 1)).toEqual(['0 in a', '0 in b', '0 in c']);
    world.remove('balls', 'a');
    world.set('balls', 'c', { position: v(0, 0) });
    expect(logOf(world, 2)).toEqual(['0 out c']);
  });
});
