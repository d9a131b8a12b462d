// The scenes of bodies, in metres and in Carom's format, and how each run's accuracy is judged.
// A judge sees only where the bodies were: once a second, and then one step after the end.
// It is asked each second, and says `lost` when a run is not worth finishing.
import { nextRandom, randomBetween } from '../../src/physics/math/random.ts';
import { fromAngle, rotate } from '../../src/physics/math/trig.ts';
import { distance, vec } from '../../src/physics/math/vector.ts';
import { massOfShapes } from '../../src/physics/rigid/mass.ts';

export const STEPS_A_SECOND = 60;
const WALL = 1;
/** In metres a second. It is the speed under which Box2D lets a body sleep. */
const AT_REST = 0.05;

const box = (width, height, offset = vec(0, 0)) => ({ type: 'box', width, height, offset });

/** At a density of 1. */
const free = (position, shape, angle = 0) => ({
  position,
  angle,
  shapes: [shape],
  mass: massOfShapes([shape]).mass,
  friction: 0.6,
});

/** The holder is the first body, and the only one that isn't free. */
const sceneOf = (holder, bodies) => ({
  version: 1,
  gravity: vec(0, 10),
  sleep: false,
  bodies: [{ position: vec(0, 0), angle: 0, friction: 0.6, ...holder }, ...bodies],
});

const grid = (amount, columns, pitch) =>
  Array.from({ length: amount }, (_, k) =>
    vec(((k % columns) - (columns - 1) / 2) * pitch, -Math.floor(k / columns) * pitch),
  );

/** How many free bodies were ever seen outside. One whose place is not a number is outside. */
const countLeavers = (samples, holds) =>
  samples[0].filter((_, k) => k > 0 && samples.some((now, i) => !holds(now[k], i + 1))).length;

function pyramids(rows, copies = 1) {
  const pitch = rows + 10;
  const [bodies, tops] = [[], []];
  for (const { x } of grid(copies, copies, pitch)) {
    for (let row = 0; row < rows; row++)
      for (const place of grid(rows - row, rows - row, 1))
        bodies.push(free(vec(x + place.x, -row - 0.5), box(1, 1)));
    tops.push(bodies.length);
  }
  const ground = { motion: 'fixed', shapes: [box(copies * pitch, WALL, vec(0, WALL / 2))] };
  const scene = sceneOf(ground, bodies);
  return {
    scene,
    seconds: 10,
    judge(samples) {
      const moves = tops.map((k) => distance(samples.at(-1)[k], scene.bodies[k].position));
      const share = Math.max(...moves) / rows;
      return {
        passed: share <= 0.01,
        lost: !(share < 0.05),
        accuracy: `top box moved ${(share * 100).toFixed(2)}% of the height`,
      };
    },
  };
}

function drum(amount) {
  const [half, spin] = [10, 0.4];
  const [middle, span] = [half + WALL / 2, 2 * (half + WALL)];
  const shapes = [-middle, middle].flatMap((place) => [
    box(span, WALL, vec(0, place)),
    box(WALL, span, vec(place, 0)),
  ]);
  const random = { seed: 1 };
  const bodies = grid(amount, 50, 0.38).map(({ x, y }) =>
    free(vec(x, y + half - 1), box(0.25, 0.25), nextRandom(random) * Math.PI),
  );
  return {
    scene: sceneOf({ motion: 'driven', spin, shapes }, bodies),
    seconds: 5,
    passesSquashed: true,
    judge(samples) {
      const left = countLeavers(samples, (place, second) => {
        const { x, y } = rotate(place, -spin * second);
        return Math.max(Math.abs(x), Math.abs(y)) < half + WALL;
      });
      return { passed: left === 0, lost: left > 0, accuracy: `${left} left` };
    },
  };
}

/** A box, circle, capsule or regular polygon about its own centre, within `reach` of it. */
function mixedShape(k, reach) {
  const sides = [3, 5, 6][k % 3];
  const corner = (_, i) => fromAngle((2 * Math.PI * i) / sides, reach);
  return [
    box(1.6 * reach, 1.2 * reach),
    { type: 'circle', radius: 0.8 * reach },
    { type: 'capsule', a: vec(-reach / 2, 0), b: vec(reach / 2, 0), radius: reach / 2 },
    { type: 'polygon', points: Array.from({ length: sides }, corner) },
  ][k % 4];
}

function bin(amount) {
  const [half, height] = [14, 30];
  const shapes = [
    box(2 * (half + WALL), WALL, vec(0, WALL / 2)),
    ...[-1, 1].map((side) => box(WALL, height, vec(side * (half + WALL / 2), -height / 2))),
  ];
  const random = { seed: 2 };
  const bodies = grid(amount, 25, 1.1).map(({ x, y }, k) =>
    free(
      vec(x + randomBetween(random, -0.04, 0.04), y - 1),
      mixedShape(k, randomBetween(random, 0.35, 0.5)),
      nextRandom(random) * 2 * Math.PI,
    ),
  );
  return {
    scene: sceneOf({ motion: 'fixed', shapes }, bodies),
    seconds: 12,
    passesSquashed: true,
    judge(samples, stepLater) {
      const left = countLeavers(samples, ({ x, y }) => Math.abs(x) < half + WALL && y < WALL);
      if (!stepLater) return { passed: false, lost: left > 0, accuracy: `${left} left` };
      // Nothing slows a rolling circle, so the fastest hundredth are let off.
      const speeds = samples
        .at(-1)
        .map((place, k) => distance(place, stepLater[k]) * STEPS_A_SECOND);
      const speed = speeds.sort((a, b) => a - b)[Math.floor(0.99 * amount)];
      return {
        passed: left === 0 && speed < AT_REST,
        accuracy: `${left} left, 99% under ${speed.toPrecision(2)} m/s`,
      };
    },
  };
}

/** `make().scene` is a whole scene. `allowance` is the seconds of stepping that an engine gets. */
export const BODY_SCENES = {
  pyramid: { title: 'Pyramid, 820 boxes', allowance: 22, make: () => pyramids(40) },
  bigPyramid: {
    title: 'Pyramid, 5,050 boxes',
    allowance: 55,
    harderThan: 'pyramid',
    make: () => pyramids(100),
  },
  drum: { title: 'Drum, 2,000 boxes', allowance: 25, make: () => drum(2000) },
  bin: { title: 'Bin, 1,000 shapes', allowance: 20, make: () => bin(1000) },
  tenPyramids: {
    title: 'Ten pyramids of 820',
    allowance: 45,
    tenTimes: 'pyramid',
    make: () => pyramids(40, 10),
  },
};
