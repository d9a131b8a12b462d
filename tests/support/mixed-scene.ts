import { nextRandom } from '../../src/physics/math/random.ts';
import { ropeBetween } from '../../src/physics/scene/build.ts';
import { box, circle, times } from './bodies.ts';
import { v } from './worlds.ts';

export const ROOM = { width: 600, height: 400 };
/** A segment from the top wall to the bottom one, which nothing may cross. */
export const FENCE = 450;

/** A room with some of every kind of item, thrown in anyhow, often overlapping. */
export function mixedScene(seed, amount = 14) {
  const random = { seed };
  const between = (low, high) => low + (high - low) * nextRandom(random);
  const oneOf = (...choices) => choices[Math.floor(between(0, choices.length))];
  const place = () => v(between(40, FENCE - 40), between(40, 360));
  const velocity = (most = oneOf(0, 100, 500, 4000)) =>
    v(between(-most, most), between(-most, most));
  const tags = () => oneOf({}, {}, { group: 'a', ignores: ['b'] }, { group: 'b' });
  const shape = (offset = v(0, 0)) =>
    oneOf(
      box(between(4, 40), between(4, 40), offset),
      { ...circle(between(3, 18)), offset },
      { type: 'capsule', a: v(-between(0, 15), 0), b: v(between(0, 15), 3), radius: between(2, 8) },
      { type: 'polygon', points: [v(-10, 8), v(between(-9, 9), -between(5, 20)), v(12, 8)] },
    );
  const surface = () => oneOf({}, {}, { restitution: between(0, 1) }, { sensor: true });
  const bodies = times(amount, () => ({
    position: place(),
    shapes: oneOf([shape()], [shape()], [shape(v(-8, 0)), shape(v(8, 4))]),
    angle: between(-3, 3),
    velocity: velocity(),
    spin: oneOf(0, between(-30, 30)),
    mass: oneOf(1, 1, 0.2, 30),
    friction: between(0, 1),
    restitution: oneOf(0, 0, 0.5, 1),
    ...tags(),
  }));
  const rope = ropeBetween(
    v(20, 250),
    v(300, 280),
    12,
    oneOf({}, { compliance: 1e-4, breakingStrain: 0.1 }),
  );
  rope.joints[12].pinned = true;
  return {
    version: 1,
    gravity: oneOf(v(0, 500), v(0, 500), v(0, 0), v(200, 300)),
    bounds: ROOM,
    damping: oneOf(0, 0, 0.5),
    substeps: oneOf(16, 16, 5, 30),
    segments: [
      { a: v(FENCE, 0), b: v(FENCE, 400) },
      ...times(2, () => ({ a: place(), b: place(), radius: oneOf(0, 3), ...surface(), ...tags() })),
    ],
    pegs: times(3, () => ({ position: place(), radius: between(0, 15), ...surface() })),
    balls: times(oneOf(0, 6), () => ({
      position: place(),
      velocity: velocity(),
      radius: between(3, 12),
      restitution: oneOf(0, 0.6, 1),
      braking: oneOf(0, 40),
      ...tags(),
    })),
    ...oneOf({}, rope),
    bodies: [
      ...bodies,
      { position: place(), shapes: [shape()], motion: 'fixed', ...surface() },
      ...oneOf([], [{ position: place(), shapes: [box(90, 6)], motion: 'driven', spin: 3 }]),
    ],
    hinges: oneOf(
      [],
      [
        { from: 0, at: bodies[0].position, motor: { speed: 4, torque: 1e5 } },
        { from: 1, to: 2, at: bodies[1].position, limits: { min: -0.5, max: 0.5 } },
      ],
    ),
  };
}
