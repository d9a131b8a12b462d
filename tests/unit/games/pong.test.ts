import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrivalAt } from '../../../src/games/pong/computer.ts';
import { DT, GOAL_X, KINDS, newPaddle, WALL_Y } from '../../../src/games/pong/court.ts';
import pong from '../../../src/games/pong/index.ts';
import { newMatch, stepMatch, winnerOf } from '../../../src/games/pong/match.ts';
import { newRally, stepRally } from '../../../src/games/pong/rally.ts';
import { SETTINGS } from '../../../src/games/pong/settings.ts';
import { NO_INPUT } from '../../../src/kit/define/input.ts';
import { defaultsOf } from '../../../src/kit/define/params.ts';
import { arcClearance } from '../../../src/physics/geometry/arc.ts';
import { randomBetween } from '../../../src/physics/math/random.ts';
import { fromAngle, toRadians } from '../../../src/physics/math/trig.ts';
import { advance, distance, length, vec } from '../../../src/physics/math/vector.ts';

const SOAK_SECONDS = Number(process.env.SOAK_SECONDS ?? 60);
const kinds = Object.keys(KINDS);
const settingsWith = (changes) => ({ ...defaultsOf(SETTINGS), ...changes });
const finger = (id, x, y) => ({ id, x, y, down: true, touch: true, frame: vec(0, 0) });
const heights = (match) => match.rally.paddles.map(({ position }) => Math.round(position.y));

function play(match, settings, input, steps = 30) {
  for (let step = 0; step < steps; step++) stepMatch(match, settings, { ...NO_INPUT, ...input });
  return match;
}

function faultIn({ ball: { position, radius }, paddles }) {
  if (!(Math.abs(position.y) <= WALL_Y - radius + 1e-6)) return 'in a wall';
  return paddles.some((paddle) => arcClearance(position, paddle).gap < radius - 1e-6)
    ? 'in a paddle'
    : null;
}

/** Plays on past the end of a game, and throws at the first thing that goes wrong. */
function soak(settings, inputFor = () => NO_INPUT) {
  const match = newMatch(settings, 7);
  const { rally } = match;
  let longest = 0;
  while (rally.time < SOAK_SECONDS) {
    const before = rally.ball;
    stepMatch(match, settings, inputFor(rally));
    const travelled = distance(before.position, rally.ball.position);
    const free = !match.serve && rally.impact?.time !== rally.time;
    const stuck = !match.serve && travelled < 1e-3;
    const jumped =
      free &&
      length(before.velocity) > 0 &&
      Math.abs(travelled - length(rally.ball.velocity) * DT) > 1e-6;
    const fault = faultIn(rally) ?? (stuck ? 'stuck' : jumped ? 'pushed' : null);
    if (fault) throw new Error(`The ball is ${fault} at ${rally.time} s`);

    longest = Math.max(longest, rally.time - (match.goal?.time ?? 0));
  }
  return { points: match.points[0] + match.points[1], longest };
}

describe.each(kinds)('%s paddles', (kind) => {
  const timeout = 5000 + SOAK_SECONDS * 30;

  test.each([
    ['gentle', true],
    ['fierce', true],
    ['keen', false],
  ])(
    '%s computers (cheats: %s) lose no ball, and every rally ends',
    (strength, cheats) => {
      const { points, longest } = soak(
        settingsWith({
          players: 'none',
          strength,
          first: kind,
          second: kind,
          limit: cheats,
          quicken: cheats,
        }),
      );
      expect(longest).toBeLessThan(180);
      expect(points).toBeGreaterThanOrEqual(Math.floor(SOAK_SECONDS / 90));
    },
    timeout,
  );

  test(
    'players who slam their paddles into the ball can’t crush or swallow it',
    () => {
      const random = { seed: 3 };
      soak(
        settingsWith({ players: 'two', first: kind, second: kind, arcRadius: 50 }),
        ({ ball: { position } }) => {
          const y =
            Math.abs(position.x) > 300
              ? position.y * 9
              : position.y * 0.5 + randomBetween(random, -60, 60);
          return { ...NO_INPUT, pointers: [finger(1, -100, y), finger(2, 100, y)] };
        },
      );
    },
    timeout,
  );

  test('no ball gets past a paddle that it is aimed at, at any speed or angle', async () => {
    await fc.assert(
      fc.property(
        fc.oneof(
          fc.integer({ min: 100, max: 1_000_000 }),
          fc.integer({ min: 100, max: 5000 }),
          fc.constant(1_000_000),
        ),
        fc.double({ min: -89.9, max: 89.9, noNaN: true }),
        fc.integer({ min: -44, max: 44 }),
        fc.constantFrom(0, 1),
        fc.integer({ min: 50, max: 300 }),
        (speed, degrees, offset, side, arcRadius) => {
          const paddles = [0, 1].map((each) => newPaddle(each, kind, arcRadius));
          const { facing, position } = paddles[side];
          const { x, y } = fromAngle(toRadians(degrees));
          const way = vec(-facing * x, y);
          const rally = newRally([paddles[side]], advance(vec(0, 0), way, speed));
          rally.ball = {
            ...rally.ball,
            position: advance(vec(position.x + 2 * facing, offset), way, -150),
          };
          fc.pre(arcClearance(advance(rally.ball.position, way, 150), paddles[side]).gap < 9.9);
          for (let step = 0; step < 100 && !rally.shot; step++)
            stepRally(rally, [0], settingsWith({}));
          expect(rally.shot).not.toBeNull();
          // Only a ball that comes down on an end may go on behind, and it has bounced to do so.
          if (rally.shot.normal.x * facing > 0.2) {
            expect(rally.shot.after.x * facing).toBeGreaterThan(0);
            expect((rally.ball.position.x - rally.shot.center.x) * facing).toBeGreaterThanOrEqual(
              0,
            );
          }
          if (Math.abs(rally.ball.position.x) < GOAL_X) expect(faultIn(rally)).toBeNull();
        },
      ),
      { numRuns: 400 },
    );
  });
});

/** Points won and lost in four games by a player who meets the ball, give or take `wobble`. */
function record(strength, wobble) {
  const settings = settingsWith({ strength });
  const totals = { games: 0, won: 0, lost: 0 };
  for (let seed = 1; seed <= 4; seed++) {
    const match = newMatch(settings, seed);
    const random = { seed };
    let slip = 0;
    while (winnerOf(match) === undefined) {
      const arrival = arrivalAt(match.rally, 0);
      if (arrival === null) slip = randomBetween(random, -wobble, wobble);
      const toGo = (arrival ?? 0) + slip - match.rally.paddles[0].position.y;
      play(
        match,
        settings,
        { keys: Math.abs(toGo) < 8 ? [] : [toGo < 0 ? 'ArrowUp' : 'ArrowDown'] },
        1,
      );
    }
    totals.games += Number(winnerOf(match) === 0);
    totals.won += match.points[0];
    totals.lost += match.points[1];
  }
  return totals;
}

test.each(['gentle', 'keen', 'fierce'])(
  'the %s computer can be beaten with the keys',
  (strength) => {
    expect(record(strength, 25).games).toBeGreaterThanOrEqual(3);
  },
  30_000,
);

test('a stronger computer takes more of the points from an unsteady player', () => {
  const shares = ['gentle', 'keen', 'fierce'].map((strength) => {
    const { won, lost } = record(strength, 60);
    return lost / (won + lost);
  });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
}, 30_000);

test('two players have their own keys, and one player has them all', () => {
  const [two, one] = [settingsWith({ players: 'two' }), settingsWith({})];
  expect(heights(play(newMatch(two, 1), two, { keys: ['KeyW', 'ArrowDown'] }))).toEqual([
    -195, 195,
  ]);
  expect(heights(play(newMatch(one, 1), one, { keys: ['ArrowDown'] }))).toEqual([195, 0]);
});

test('a finger keeps its paddle across the net, on a court either way up', () => {
  const two = settingsWith({ players: 'two' });
  const match = play(newMatch(two, 1), two, { pointers: [finger(1, -50, 80)] }, 10);
  expect(heights(play(match, two, { pointers: [finger(1, 50, 120)] }, 10))).toEqual([120, 0]);
  const upright = { narrow: true, pointers: [finger(1, 70, -300), finger(2, -90, 300)] };
  expect(heights(play(newMatch(two, 1), two, upright))).toEqual([-90, 70]);
});

test('a mouse that lies still doesn’t pull the paddle back from the keys', () => {
  const one = settingsWith({});
  const pointers = [{ ...finger(1, 0, -100), down: false, touch: false }];
  const match = play(newMatch(one, 1), one, { pointers, keys: ['KeyS'] });
  expect(heights(play(match, one, { pointers }, 10))[0]).toBe(195);
});

test('a ball that has stopped crossing is served again, with no point given', () => {
  const settings = settingsWith({ limit: false });
  const match = play(newMatch(settings, 1), settings, {}, 65);
  match.rally.ball = { ...match.rally.ball, velocity: vec(0, 400) };
  play(match, settings, {}, 490);
  expect([match.serve !== null, match.points]).toEqual([true, [0, 0]]);
});

test('only a rally with a person in it counts as a best', () => {
  const state = { longestRally: 12 };
  expect(['none', 'one', 'two'].map((players) => pong.game.score({ state, players }))).toEqual([
    null,
    12,
    12,
  ]);
});
