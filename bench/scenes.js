// The scenes that every engine runs, and how accuracy is judged from the positions it reports.
import { nextRandom, randomBetween } from '../src/physics/math/random.ts';
import { fromAngle } from '../src/physics/math/trig.ts';
import { distance, length, vec } from '../src/physics/math/vector.ts';
import { clothAt, gasIn, ropeBetween } from '../src/physics/scene/build.ts';
import { checkScene } from '../src/physics/scene/check-scene.ts';

const percent = (share) => `${(share * 100).toPrecision(2)}%`;
const scene = (parts) => checkScene({ version: 1, ...parts });

/** Sixteen pens fenced by bands, each with pegs inside, so that a crossing can't go unseen. */
function pegboard(amount) {
  const side = 4 * Math.round(Math.sqrt(amount / 1000));
  const [width, height, radius] = [200, 150, 4];
  const random = { seed: 1 };
  const [segments, pegs] = [[], []];
  for (let i = 0; i <= side; i++) {
    for (let j = 0; j <= side; j++) {
      const corner = vec(i * width, j * height);
      if (i < side) segments.push({ a: corner, b: vec(corner.x + width, corner.y) });
      if (j < side) segments.push({ a: corner, b: vec(corner.x, corner.y + height) });
      if (i === side || j === side) continue;
      for (const x of [50, 100, 150])
        for (const y of [50, 100])
          pegs.push({ position: vec(corner.x + x, corner.y + y), radius: 4 });
    }
  }
  const balls = Array.from({ length: amount }, (_, k) => ({
    position: vec(
      (k % side) * width + randomBetween(random, 10, 190),
      (Math.floor(k / side) % side) * height + randomBetween(random, 10, 35),
    ),
    velocity: fromAngle(nextRandom(random) * 7, randomBetween(random, 100, 600)),
    radius,
  }));
  const pen = ({ x, y }) => `${Math.floor(x / width)},${Math.floor(y / height)}`;
  return {
    scene: scene({ balls, segments, pegs, ballsCollide: false }),
    steps: 300,
    judge(samples) {
      const crossed = balls.filter(({ position }, k) =>
        samples.some((now) => pen(now.balls[k].position) !== pen(position)),
      ).length;
      return { passed: crossed === 0, accuracy: `${crossed} crossed` };
    },
  };
}

function gas(amount) {
  const scale = Math.sqrt(amount / 1000);
  const bounds = { width: 800 * scale, height: 600 * scale };
  const balls = gasIn(bounds, amount, 4, 100);
  const energy = (all) => all.reduce((sum, { velocity }) => sum + length(velocity) ** 2, 0);
  const outside = ({ position: { x, y } }) =>
    !(x > 0 && y > 0 && x < bounds.width && y < bounds.height);
  return {
    scene: scene({ bounds, balls }),
    steps: amount > 1000 ? 120 : 300,
    judge(samples) {
      const escaped = samples.at(-1).balls.filter(outside).length;
      const drift = energy(samples.at(-1).balls) / energy(balls) - 1;
      return {
        passed: escaped === 0,
        accuracy: `${escaped} escaped, energy drift ${drift.toExponential(1)}`,
      };
    },
  };
}

/** Stretch is the mean over every link, and over the second half of the run. */
function hanging(structure, most, steps) {
  const full = scene({ gravity: vec(0, 500), ...structure });
  return {
    scene: full,
    steps,
    judge(samples) {
      const strains = samples
        .slice(samples.length / 2)
        .flatMap(({ joints }) =>
          full.links.map((link) =>
            Math.abs(distance(joints[link.from], joints[link.to]) / link.length - 1),
          ),
        );
      const mean = strains.reduce((sum, strain) => sum + strain) / strains.length;
      return { passed: mean < most, accuracy: `stretch ${percent(mean)}` };
    },
  };
}

function thinWall() {
  const shots = [1e2, 1e3, 1e4, 1e5, 1e6].flatMap((speed) =>
    Array.from({ length: 200 }, (_, k) => fromAngle((k / 199 - 0.5) * 2.8, speed)),
  );
  return {
    scene: scene({
      ballsCollide: false,
      segments: [{ a: vec(0, -1e3), b: vec(0, 1e3) }],
      balls: shots.map((velocity) => ({ position: vec(-6, 0), velocity, radius: 5 })),
    }),
    steps: 10,
    oneEffort: true,
    judge(samples) {
      const { balls } = samples.at(-1);
      const through = balls.filter(({ position }) => position.x > 0).length;
      const wrong = balls.filter(
        ({ velocity }, k) =>
          distance(velocity, vec(-shots[k].x, shots[k].y)) > 1e-4 * length(shots[k]),
      ).length;
      return {
        passed: through + wrong === 0,
        accuracy: `${through} of 1000 passed, ${wrong} left at a wrong velocity`,
      };
    },
  };
}

function bouncing() {
  const ball = { position: vec(100, 100), velocity: vec(0, 0), radius: 5 };
  const energy = ({ position, velocity }) => length(velocity) ** 2 / 2 + 1000 * (395 - position.y);
  return {
    scene: scene({ gravity: vec(0, 1000), bounds: { width: 200, height: 400 }, balls: [ball] }),
    steps: 100_000,
    oneEffort: true,
    judge(samples) {
      const drift = energy(samples.at(-1).balls[0]) / energy(ball) - 1;
      return { passed: Math.abs(drift) < 1e-9, accuracy: `energy drift ${drift.toExponential(1)}` };
    },
  };
}

/** `target` is how many times as fast as the fastest peer that reaches the accuracy we aim to be. */
export const SCENES = {
  pegboard: { title: 'Pegboard, 1,000 balls', target: 20, make: () => pegboard(1000) },
  gas: { title: 'Gas, 1,000 balls', target: 5, make: () => gas(1000) },
  bigGas: { title: 'Gas, 10,000 balls', target: 5, make: () => gas(10_000) },
  cloth: {
    title: 'Cloth, 50 × 50 joints',
    target: 2.5,
    make: () => hanging(clothAt(vec(0, 0), 50, 50, 10), 0.0015, 120),
  },
  chain: {
    title: 'Chain, 100 links',
    target: 1.5,
    make: () => hanging(ropeBetween(vec(0, 0), vec(600, 800), 100), 0.0005, 300),
  },
  thinWall: { title: 'Thin wall, 100 to 1,000,000 px/s', make: thinWall },
  bouncing: { title: 'Elastic ball, 100,000 steps', make: bouncing },
};
