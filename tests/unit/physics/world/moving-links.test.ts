import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gasIn, ropeBetween } from '../../../../src/physics/scene/build.ts';
import { totalsOf } from '../../../../src/physics/world/totals.ts';
import { after, ballAt, runFor, speedOf, v } from '../../../support/worlds.ts';

const GRAVITY = v(0, 500);

/** The angle that the line through the joints, in order, turns through as seen from a point. */
function angleRound({ x, y }, places) {
  let angle = 0;
  for (let at = 0; at + 2 < places.length; at += 2) {
    const [ax, ay] = [places[at] - x, places[at + 1] - y];
    const [bx, by] = [places[at + 2] - x, places[at + 3] - y];
    angle += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return angle;
}

/** Twenty links between two pins, hanging in a V if they are slack. */
function rope(slack) {
  const { joints, links } = ropeBetween(v(-200, 0), v(200, 0), 20, { length: 20 * slack });
  const drop = 20 * Math.sqrt(slack * slack - 1);
  return {
    links,
    joints: joints.map(({ position }, k) => ({
      position: v(position.x, drop * Math.min(k, 20 - k)),
      pinned: k % 20 === 0,
    })),
  };
}

/** A ring of 24 links, pinned at four places. */
function cage(mass) {
  const joints = Array.from({ length: 24 }, (_, k) => ({
    position: v(100 + 150 * Math.cos((k * Math.PI) / 12), 100 + 150 * Math.sin((k * Math.PI) / 12)),
    mass,
    pinned: k % 6 === 0,
  }));
  return { joints, links: joints.map((_, from) => ({ from, to: (from + 1) % 24 })) };
}

function escapedFrom(world) {
  const places = [...world.positions('joints')];
  const ring = [...places, ...places.slice(0, 2)];
  return world.toScene().balls.filter(({ position }) => Math.abs(angleRound(position, ring)) < 3);
}

test.each([
  [100, 500, 16],
  [100, 2000, 16],
  [100, 2000, 4],
  [1e4, 2000, 16],
  [100, 1e4, 16],
])('a rope catches a mass of %d at %d px/s, in %d substeps', (mass, speed, substeps) => {
  for (const slack of [1, 1.05, 1.3, 2]) {
    for (const offset of [-140, -77, -20, 0, 1, 7.5, 52]) {
      const ball = ballAt(offset, -10, 0, speed, { radius: 3, mass, restitution: 0.3 });
      const world = after({ gravity: GRAVITY, substeps, ...rope(slack), balls: [ball] }, 0);
      const { energy } = totalsOf(world);
      const place = `slack ${slack}, offset ${offset}`;
      let angle = -Math.PI;
      for (let step = 0; step < 120 && world.get('balls', 0).velocity.y > 0; step++) {
        world.step(1 / 60);
        angle = angleRound(world.get('balls', 0).position, world.positions('joints'));
        if (world.get('balls', 0).position.y > 0) expect(angle, place).toBeLessThan(0);
      }
      expect(world.get('balls', 0).velocity.y, place).toBeLessThanOrEqual(0);
      expect(totalsOf(world).energy, place).toBeLessThan(energy);
    }
  }
});

test.each([
  [1, 300, 1],
  [1e4, 1000, 1],
  [0.1, 3000, 0.5],
  [100, 1e5, 1],
])('joints of mass %d cage a crowd at %d px/s, of restitution %d', (mass, speed, restitution) => {
  const balls = gasIn({ width: 200, height: 200 }, 60, 4, speed).map((ball) => ({
    ...ball,
    restitution,
  }));
  const world = after({ gravity: GRAVITY, ...cage(mass), balls }, 0);
  const { energy } = totalsOf(world);
  expect(escapedFrom(runFor(world, 180))).toEqual([]);
  expect(totalsOf(world).energy).toBeLessThan(energy);
});

test('nothing leaves a cage that is shaken over a peg, and its save goes on with the same bits', async () => {
  const kinds = fc.record({
    radius: fc.integer({ min: 1, max: 8 }),
    mass: fc.constantFrom(0.1, 1, 1000),
    restitution: fc.constantFrom(0, 0.5, 1),
  });
  await fc.assert(
    fc.property(
      fc.array(kinds, { minLength: 1, maxLength: 12 }),
      fc.constantFrom(0.1, 1, 100),
      fc.constantFrom(100, 2000, 2e4),
      fc.constantFrom(1, 4, 16),
      (mix, mass, speed, substeps) => {
        const gas = gasIn({ width: 200, height: 200 }, mix.length, 8, speed);
        const balls = gas.map((ball, k) => ({ ...ball, ...mix[k] }));
        const pegs = [{ position: v(120, 220), radius: 10 }];
        const world = after({ gravity: GRAVITY, substeps, ...cage(mass), pegs, balls }, 0);
        for (let step = 0; step < 30; step++) {
          world.drag('joints', 0, v(250 + 200 * Math.sin(step / 3), 100));
          world.step(1 / 60);
        }
        world.release();
        const saved = after(JSON.parse(JSON.stringify(world)), 20);
        expect(runFor(world, 20).toScene()).toEqual(saved.toScene());
        expect(escapedFrom(world)).toEqual([]);
      },
    ),
    { numRuns: 60 },
  );
});

test.each([1, 0.5])('a ball of restitution %d isn’t knocked out of a cage', (restitution) => {
  for (const speed of [1000, 3000, 2e4]) {
    const balls = [ballAt(228, 115), ballAt(211, 115, speed)].map((ball) => ({
      ...ball,
      radius: 8,
      restitution,
    }));
    expect(escapedFrom(after({ ...cage(1000), balls }, 30))).toEqual([]);
  }
});

test.each([300, 5000])('a ball dragged to %d stays in its cage', (target) => {
  const world = after({ ...cage(1), balls: [ballAt(200, 140)] }, 0);
  world.drag('balls', 0, v(target, 160));
  expect(escapedFrom(runFor(world, 120))).toEqual([]);
});

test('a link that is flung during a step sweeps up a ball in its way', () => {
  const scene = {
    joints: [v(0, -50), v(0, 50)].map((position) => ({ position })),
    links: [{ from: 0, to: 1 }],
    balls: [ballAt(-6, 0, 3000, 0, { mass: 1000 }), ballAt(40, 30, 0, 60, { mass: 0.01 })],
    ballsCollide: false,
  };
  const world = after(scene, 1);
  const { position } = world.get('balls', 1);
  expect(position.x).toBeGreaterThan(world.get('joints', 1).position.x);
  expect(position.y).toBeCloseTo(31, 0);
});

test.each([
  [
    'a braced link',
    {
      joints: [
        { position: v(0, 100), pinned: true },
        { position: v(200, 100), mass: 1e6 },
        { position: v(200, 0), pinned: true },
      ],
      links: [0, 1].map((from) => ({ from, to: from + 1 })),
    },
  ],
  [
    'the floor beside a rope',
    { bounds: { width: 400, height: 100 }, ...ropeBetween(v(111, 0), v(111, 98), 1) },
  ],
])('an elastic ball on %s keeps its height for a minute', (_, ground) => {
  let peak = 0;
  const balls = [ballAt(100, 70, 0, 0, { radius: 10 })];
  after({ gravity: GRAVITY, ...ground, balls }, 3600, 1 / 60, (world, step) => {
    if (step > 3000) peak = Math.max(peak, 90 - world.get('balls', 0).position.y);
  });
  expect(peak).toBeGreaterThan(19.8);
  expect(peak).toBeLessThan(20.01);
});

test('a slow ball bounces off a link that gravity doesn’t press it on', () => {
  const { joints, links } = ropeBetween(v(110, 0), v(110, 98), 1);
  joints[1].mass = 1e6;
  const balls = [ballAt(100, 95, 10, 0, { restitution: 0.9 })];
  const bounds = { width: 400, height: 100 };
  const world = after({ gravity: GRAVITY, bounds, joints, links, balls }, 60);
  expect(world.get('balls', 0).velocity.x).toBeCloseTo(-9, 3);
});

test('a ball that is put down on a link’s very line comes off it', () => {
  const world = after({ ...rope(1), balls: [ballAt(10, 0)] }, 60);
  expect(Math.abs(world.get('balls', 0).position.y)).toBeGreaterThan(4);
});

test('a ball falls through a rope that it ignores', () => {
  const { joints, links } = rope(1);
  const balls = [{ ignores: ['net'] }, {}].map((more, k) => ballAt(50 * k, -10, 0, 0, more));
  const net = links.map((link) => ({ ...link, group: 'net' }));
  const world = after({ gravity: GRAVITY, joints, links: net, balls }, 60);
  expect(speedOf(world.get('balls', 0))).toBeCloseTo(500, 6);
  expect(world.get('balls', 1).position.y).toBeLessThan(30);
});

test('a world says so when it has too many balls on links to check', () => {
  const joints = [v(0, 0), v(100, 0)].map((position) => ({ position }));
  const links = Array.from({ length: 300 }, () => ({ from: 0, to: 1 }));
  const scene = (amount) => ({
    substeps: 200,
    ballsCollide: false,
    joints,
    links,
    balls: Array.from({ length: amount }, () => ballAt(50, -6)),
  });
  expect([2, 100].map((amount) => after(scene(amount), 1).overloaded)).toEqual([false, true]);
});
