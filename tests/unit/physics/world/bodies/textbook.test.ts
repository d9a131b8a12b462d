// Worked answers from mechanics, in metres with g = 10. Each holds within 1%.
import { describe, expect, it } from 'vitest';
import { bodyAt, box, circle, times, worldOf } from '../../../../support/bodies.ts';
import { ballAt, runFor, segment, speedOf, v } from '../../../../support/worlds.ts';

const DOWN = v(0, 10);
const FLOOR = segment(-500, 0, 500, 0);
const near = (value, wanted) => expect(Math.abs(value / wanted - 1)).toBeLessThan(0.01);
const slope = (degrees) =>
  v(10 * Math.sin((degrees * Math.PI) / 180), 10 * Math.cos((degrees * Math.PI) / 180));
const onSlope = (degrees, body, seconds, friction = 0.5) =>
  runFor(
    worldOf({
      gravity: slope(degrees),
      segments: [{ ...FLOOR, friction }],
      bodies: [{ ...body, friction }],
      sleep: false,
    }),
    60 * seconds,
  ).get('bodies', 0);

describe('a rod that falls on a peg', () => {
  it.each([
    [1, 1.5, -4.5],
    [0, 2.25, -2.25],
  ])('leaves at restitution %d with velocity %d and spin %d', (restitution, velocity, spin) => {
    for (const height of [0.011, 0.1, 0.137, 0.5]) {
      const world = worldOf({
        pegs: [{ position: v(0.999, 0.01 + height), radius: 0.01 }],
        bodies: [bodyAt(0, -0.01, box(2, 0.02), { velocity: v(0, 3), restitution, friction: 0 })],
      });
      for (let step = 0; step < 20 && world.hits.length === 0; step++) world.step(1 / 60);
      near(world.get('bodies', 0).velocity.y, velocity);
      near(world.get('bodies', 0).spin, spin);
      near(world.hits[0].speed, 3);
    }
  });
});

describe('friction', () => {
  const crate = bodyAt(0, -0.25, box(1, 0.5));
  const disc = bodyAt(0, -0.5, circle(0.5));

  it('holds a box at 26.4°, and lets it slide at 0.670 at 30°', () => {
    expect(Math.abs(onSlope(26.4, crate, 20).position.x)).toBeLessThan(0.002);
    expect(onSlope(26.8, crate, 20).position.x).toBeGreaterThan(1);
    near(onSlope(30, crate, 2).velocity.x, 2 * 0.67);
  });

  it('stops a box from a speed of 10 in 10', () => {
    near(onSlope(0, { ...crate, velocity: v(10, 0) }, 4).position.x, 10);
  });

  it('is the geometric mean of the two', () => {
    const bodies = [{ ...crate, velocity: v(10, 0), friction: 1 }];
    const world = worldOf({ gravity: DOWN, segments: [{ ...FLOOR, friction: 0.25 }], bodies });
    near(runFor(world, 240).get('bodies', 0).position.x, 10);
  });

  it('rolls a disc down at two thirds of g sin θ, and a hoop at a half', () => {
    near(onSlope(20, disc, 2).velocity.x, (2 / 3) * slope(20).x * 2);
    const beads = times(256, (k) => ({
      ...circle(0.05),
      offset: v(10 * Math.cos((k * Math.PI) / 128), 10 * Math.sin((k * Math.PI) / 128)),
    }));
    near(onSlope(20, bodyAt(0, -10.05, beads), 1, 1).velocity.x, slope(20).x / 2);
  });

  it('leaves a disc that was set sliding rolling at two thirds of its speed', () => {
    const { velocity, spin } = onSlope(0, { ...disc, velocity: v(9, 0) }, 3);
    near(velocity.x, 6);
    near(spin, 12);
  });
});

describe('hinges', () => {
  const rod = (angle, hinge = {}) =>
    worldOf({
      gravity: DOWN,
      bodies: [bodyAt(0, 0, box(1.5, 0.02, v(0.75, 0)), { angle })],
      hinges: [{ from: 0, at: v(0, 0), ...hinge }],
    });

  it('swings a rod of length 1.5 in 1.987 s, and keeps its swing', () => {
    const world = rod(Math.PI / 2 - 0.1);
    const turns = [];
    let before = 0;
    runFor(world, 1300, 1 / 60, (_, step) => {
      const { spin, angle } = world.get('bodies', 0);
      if (before < 0 && spin >= 0) turns.push([(step + 1) / 60, Math.PI / 2 - angle]);
      before = spin;
    });
    near(turns[9][0] / 10, 1.987);
    near(turns[9][1], 0.1);
  });

  it('holds a rod level with a torque of m g L / 2, and not with less', () => {
    const angleWith = (torque) =>
      runFor(rod(0, { motor: { speed: 0, torque } }), 300).get('bodies', 0).angle;
    expect(Math.abs(angleWith(7.5 * 1.01))).toBeLessThan(0.001);
    expect(angleWith(7.5 * 0.99)).toBeGreaterThan(0.1);
  });

  it('runs a motor at its speed as far as a limit, and holds it there', () => {
    const world = rod(1, { motor: { speed: -2, torque: 1e4 }, limits: { min: -0.5, max: 0.25 } });
    near(runFor(world, 10).get('bodies', 0).spin, -2);
    near(runFor(world, 60).get('bodies', 0).angle, 0.5);
    world.set('hinges', 0, { motor: { speed: 20, torque: 1e4 } });
    near(runFor(world, 60).get('bodies', 0).angle, 1.25);
    expect(Math.hypot(...Object.values(world.get('hinges', 0).at))).toBeLessThan(0.001);
  });

  it('sends a ball off a flipper at 1,500', () => {
    const shapes = box(160, 2);
    const flipper = { restitution: 0.5, angle: 0.2, spin: -20 };
    const balls = [ballAt(50, -6, 0, 0, { restitution: 0.5 })];
    const driven = worldOf({
      balls,
      bodies: [bodyAt(0, 0, shapes, { ...flipper, motion: 'driven' })],
    });
    const hinged = worldOf({
      balls,
      bodies: [bodyAt(0, 0, box(80, 2, v(40, 0)), { ...flipper, mass: 1000 })],
      hinges: [{ from: 0, at: v(0, 0), motor: { speed: -20, torque: 1e12 } }],
    });
    for (const world of [driven, hinged]) near(speedOf(runFor(world, 2).get('balls', 0)), 1500);
  });

  it.each([
    [1, 10],
    [20, 500],
  ])('keeps a chain of 30 links of %d closed under a heavy end', (size, g) => {
    const world = worldOf({
      gravity: v(0, g),
      bodies: times(30, (k) =>
        bodyAt((k + 0.5) * size, 0, box(size, size / 4), { mass: k === 29 ? 20 : 1 }),
      ),
      hinges: times(30, (k) => ({ from: k, ...(k && { to: k - 1 }), at: v(k * size, 0) })),
    });
    const endOf = (k, side) => {
      const { position, angle } = world.get('bodies', k);
      return v(
        position.x + (side * size * Math.cos(angle)) / 2,
        position.y + (side * size * Math.sin(angle)) / 2,
      );
    };
    let widest = 0;
    runFor(world, 600, 1 / 60, () => {
      for (let k = 0; k < 30; k++) {
        const [a, b] = [endOf(k, -1), k ? endOf(k - 1, 1) : v(0, 0)];
        widest = Math.max(widest, Math.hypot(a.x - b.x, a.y - b.y));
      }
    });
    expect(widest / size).toBeLessThan(0.05);
  });
});
