// Serves, points and who moves which paddle.
import type { Impact, Input } from '../../kit/index.ts';
import { randomBetween, randomItem, type Random } from '../../physics/math/random.ts';
import { fromAngle, toRadians } from '../../physics/math/trig.ts';
import { vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import { computerMove, type Plan } from './computer.ts';
import { GOAL_X, newPaddle, SERVE_SPEED, SIDES, type Side } from './court.ts';
import { personMove, type Hand } from './people.ts';
import { newRally, stepRally, type Rally } from './rally.ts';
import type { Settings } from './settings.ts';

export const WINNING_SCORE = 7;
export const SERVE_WAIT = 1;
/** With no limit on steepness a ball can all but stop crossing. After this long it is served again. */
const LONGEST_CROSSING = 8;

export interface Match {
  started: boolean;
  rally: Rally;
  seats: (Hand & { plan: Plan | null })[];
  points: number[];
  longestRally: number;
  /** The serve that is waiting, if any. */
  serve: { readonly velocity: Vec2; readonly time: number } | null;
  servedAt: number;
  goal: Impact | null;
  random: Random;
}

function prepareServe(match: Match, receiver: Side): void {
  const { rally, random } = match;
  const { x, y } = fromAngle(toRadians(randomBetween(random, 10, 30)), SERVE_SPEED);
  const velocity = vec(receiver === 0 ? -x : x, y * randomItem(random, [-1, 1]));
  match.serve = { velocity, time: rally.time + SERVE_WAIT };
  rally.ball = { ...rally.ball, position: ZERO, velocity: ZERO };
  rally.trail = [];
  rally.returns = 0;
}

export function newMatch({ first, second, arcRadius }: Settings, seed: number): Match {
  const match: Match = {
    started: false,
    rally: newRally([newPaddle(0, first, arcRadius), newPaddle(1, second, arcRadius)]),
    seats: SIDES.map(() => ({ plan: null, pointer: null, target: null, heldSteps: 0 })),
    points: [0, 0],
    longestRally: 0,
    serve: null,
    servedAt: 0,
    goal: null,
    random: { seed },
  };
  prepareServe(match, 0);
  return match;
}

export function winnerOf({ points }: Match): Side | undefined {
  return SIDES.find((side) => points[side] >= WINNING_SCORE);
}

function moveOf(match: Match, side: Side, { players, strength }: Settings, input: Input): number {
  const { seats, rally, random } = match;
  if (players === 'none' || (players === 'one' && side === 1))
    return computerMove(seats[side], rally, side, strength, random);
  const other = players === 'two' ? seats[1 - side] : null;
  return personMove(seats[side], other, side, rally.paddles[side].position.y, input);
}

export function stepMatch(match: Match, settings: Settings, input: Input): void {
  const { rally, serve } = match;
  if (serve && rally.time >= serve.time) {
    rally.ball = { ...rally.ball, velocity: serve.velocity };
    match.serve = null;
    match.servedAt = rally.time;
  }
  stepRally(
    rally,
    SIDES.map((side) => moveOf(match, side, settings, input)),
    settings,
  );
  if (match.serve) return;
  match.longestRally = Math.max(match.longestRally, rally.returns);

  const { position } = rally.ball;
  const half = position.x < 0 ? 0 : 1;
  if (Math.abs(position.x) > GOAL_X) {
    match.points[1 - half] += 1;
    match.goal = { at: position, normal: vec(rally.paddles[half].facing, 0), time: rally.time };
    prepareServe(match, half);
  } else if (rally.time - Math.max(match.servedAt, rally.shot?.time ?? 0) > LONGEST_CROSSING)
    prepareServe(match, half);
}

export function matchRecord({ points, rally: { ball, paddles } }: Match): Record<string, number> {
  return {
    'ball x (px)': ball.position.x,
    'ball y (px)': ball.position.y,
    'velocity x (px/s)': ball.velocity.x,
    'velocity y (px/s)': ball.velocity.y,
    'paddle 1 y (px)': paddles[0].position.y,
    'paddle 2 y (px)': paddles[1].position.y,
    'player 1 points': points[0],
    'player 2 points': points[1],
  };
}
