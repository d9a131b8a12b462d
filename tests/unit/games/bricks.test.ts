import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DT,
  FIELD,
  LEAST_ANGLE,
  PADDLE,
  RADIUS,
  TOP_SPEED,
} from '../../../src/games/bricks/field.ts';
import { steepened } from '../../../src/games/bricks/flight.ts';
import figure from '../../../src/games/bricks/index.ts';
import { LEVELS } from '../../../src/games/bricks/levels.ts';
import { beginLevel, stepGame } from '../../../src/games/bricks/rules.ts';
import { isResting, newGame } from '../../../src/games/bricks/state.ts';
import { NO_INPUT } from '../../../src/kit/define/input.ts';
import { distanceToBox } from '../../../src/physics/geometry/box.ts';
import { randomBetween } from '../../../src/physics/math/random.ts';
import { fromAngle } from '../../../src/physics/math/trig.ts';
import { distance, dot, length, vec } from '../../../src/physics/math/vector.ts';

const SOAK_SECONDS = Number(process.env.SOAK_SECONDS ?? 60);
const START = { ...NO_INPUT, events: [{ type: 'action', action: 'start' }] };
const SERVE = { type: 'key', key: 'Space', repeat: false };
/** Up the whole field and down again, at the least speed and angle, takes just over 11 s. */
const LONGEST_LULL = 12;

function atLevel(level, seed = 1) {
  const state = newGame(seed);
  beginLevel(state, level);
  return state;
}

function withBall(position, velocity, state = atLevel(0)) {
  state.phase = 'play';
  state.balls = [{ position, velocity, radius: RADIUS, trail: [], impact: null }];
  return state;
}

const pointAt = (x) => ({ ...NO_INPUT, pointers: [{ id: 1, x, y: 0, down: false }] });

/** Follows the lowest falling ball, off centre by up to `shake`, which past 50 makes it miss. */
function computer({ balls }, random, shake) {
  const falling = balls.filter(({ velocity }) => velocity.y > 0);
  const [lowest] = falling.toSorted((a, b) => b.position.y - a.position.y);
  const x = (lowest?.position.x ?? 234) + randomBetween(random, -shake, shake);
  return { ...pointAt(x), events: [SERVE] };
}

function faultsOf({ balls, bricks }) {
  return balls.flatMap(({ position: p, velocity: v, trail }) => {
    const speed = length(v);
    const inside = RADIUS - 1e-6;
    return [
      !(p.x > inside && p.x < FIELD.width - inside && p.y > inside) && 'through a wall',
      bricks.some((brick) => distanceToBox(p, brick) < inside) && 'inside a brick',
      !(speed > 250 && speed < TOP_SPEED + 1e-6) && 'wrong speed',
      Math.abs(v.y) < speed * Math.sin(LEAST_ANGLE) - 1e-6 && 'too flat',
      trail.length > 8 && trail.every((at) => distance(at, p) < 1) && 'stuck',
    ].filter(Boolean);
  });
}

test.each([
  [1, 35],
  [2, 45],
  [3, 90],
  [4, 200],
])(
  'seed %d, aim within %d px: no ball is lost through a surface, stuck, or in an endless rally',
  (seed, shake) => {
    const random = { seed };
    let state = atLevel(seed, seed);
    let [lull, struck] = [0, 0];
    for (let step = 0; step < SOAK_SECONDS / DT; step++) {
      if (state.phase === 'lost' || state.phase === 'won')
        state = atLevel(step % LEVELS.length, step);
      const { balls, lives } = state;
      const low = balls.filter(({ position }) => position.y > FIELD.height - TOP_SPEED * DT);
      stepGame(state, isResting(state) ? START : computer(state, random, shake));
      const faults = faultsOf(state);
      if (!isResting(state) && state.balls.length < balls.length - low.length)
        faults.push('vanished');
      if (state.lives < lives && !low.length) faults.push('life lost for nothing');
      lull = state.cues.some((cue) => cue !== 'wall') ? 0 : lull + DT;
      if (lull > LONGEST_LULL) faults.push('endless rally');
      if (faults.length) expect(faults, `step ${step}`).toEqual([]);
      struck += state.cues.filter((cue) => cue === 'break').length;
    }
    expect(struck).toBeGreaterThan(SOAK_SECONDS / 10);
  },
  5000 + 100 * SOAK_SECONDS,
);

test.each(LEVELS.map(({ name }, level) => [name, level]))('the %s can be cleared', (_, level) => {
  const state = atLevel(level);
  const random = { seed: 7 };
  expect(state.bricks.every(({ x, width }) => x + width <= FIELD.width)).toBe(true);
  while (!isResting(state) && state.time < 400) stepGame(state, computer(state, random, 35));
  const last = level === LEVELS.length - 1;
  expect([state.phase, state.lives]).toEqual(last ? ['won', 3] : ['cleared', 4]);
  expect(figure.game.banner({ state }).buttons[0].action).toBe(last ? 'restart' : 'start');
  stepGame(state, START);
  expect([state.phase, state.level]).toEqual(last ? ['won', level] : ['serve', level + 1]);
});

test('the least angle never turns a ball back into the surface', async () => {
  const angle = (most) => fc.double({ min: -most, max: most, noNaN: true });
  await fc.assert(
    fc.property(angle(Math.PI), angle(1.57), (facing, off) => {
      const normal = fromAngle(facing);
      const shot = steepened(fromAngle(facing + off, 300), normal);
      expect(dot(shot, normal)).toBeGreaterThanOrEqual(0);
      expect(Math.abs(shot.y)).toBeGreaterThan(102.6);
    }),
    { numRuns: 1000 },
  );
  expect(Math.abs(steepened(vec(300, 0), vec(1, 0)).y)).toBeCloseTo(102.606, 3);
});

test('a tough brick takes one hit a bounce, scores when it breaks, and speeds the ball up', () => {
  const state = atLevel(0);
  const tough = state.bricks.find(({ strength, x }) => strength === 2 && x === 36);
  for (const [hitsLeft, score] of [
    [1, 0],
    [0, 20],
  ]) {
    stepGame(withBall(vec(54, 178), vec(0, -300), state), NO_INPUT);
    expect([tough.hitsLeft, state.score, state.balls[0].velocity.y]).toEqual([
      hitsLeft,
      score,
      302,
    ]);
  }
});

test('a paddle that slides onto a low ball saves it, even against a wall', () => {
  const state = withBall(vec(RADIUS + 1, PADDLE.y + 5), vec(-200, 300));
  stepGame(state, pointAt(-100));
  expect(state.balls[0].velocity.y).toBeLessThan(0);
  expect(faultsOf(state)).toEqual([]);
});

test('three misses end the game', () => {
  const state = atLevel(0);
  const phases = [1, 2, 3].map(() => {
    stepGame(withBall(vec(20, FIELD.height + 5), vec(0, 300), state), NO_INPUT);
    return state.phase;
  });
  expect(phases).toEqual(['serve', 'serve', 'lost']);
});

test('a resting mouse leaves the paddle to the keys', () => {
  const state = atLevel(0);
  stepGame(state, pointAt(100));
  for (let step = 0; step < 10; step++) stepGame(state, { ...pointAt(100), keys: ['ArrowRight'] });
  expect(state.paddle.position.x).toBeGreaterThan(160);
});

test('each gift does what its token shows', () => {
  const caught = (kind) => {
    const state = withBall(vec(234, 400), vec(0, -500));
    state.gifts = [{ kind, position: state.paddle.position }];
    for (let step = 0; step < 15; step++) stepGame(state, NO_INPUT);
    return state;
  };
  expect(caught('wide').paddle.width).toBeGreaterThan(120);
  expect(caught('split').balls).toHaveLength(3);
  expect(length(caught('slow').balls[0].velocity)).toBeCloseTo(270, 6);
});
