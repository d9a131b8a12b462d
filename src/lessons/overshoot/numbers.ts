import { num, pair } from '../../kit/index.ts';
import {
  fallAndBounce,
  fallFreely,
  reachableHeight,
} from '../../physics/collision/floor-bounce.ts';
import { bounceOffWalls, foldBetween } from '../../physics/collision/walls.ts';
import {
  bounceOffWallsBy,
  fallThenFold,
  flipIfOutside,
  foldOnlyOnce,
} from '../../physics/flawed/wall-bounce.ts';
import { vec } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';
import { takeFixedSteps } from '../../physics/motion/fixed-step.ts';

export const RADIUS = 5;
/** So large that only its ceiling is ever in the way. */
export const HALL = { width: 1000, height: 1000 };
export const THROW: Ball = { position: vec(100, 10), velocity: vec(-10, -20), radius: RADIUS };
export const LONG_STEP = { width: 100, from: 50, speed: 150, radius: 10 };
export const DROP = { height: 46, gravity: 1000, dt: 1 / 60, lastFrameAbove: 18 };
export const FAST_RATE = 144;

const moved = coast(THROW, 1);
const flipped = bounceOffWallsBy(flipIfOutside, moved, HALL);
const folded = bounceOffWalls(moved, HALL);

const far = { position: LONG_STEP.from + LONG_STEP.speed, velocity: LONG_STEP.speed };
const limits = [LONG_STEP.radius, LONG_STEP.width - LONG_STEP.radius] as const;
const room = limits[1] - limits[0];

const { height, gravity, dt, lastFrameAbove } = DROP;
const falling = fallFreely({ position: -height, velocity: 0 }, gravity, lastFrameAbove * dt);
const timed = fallAndBounce(falling, 0, gravity, dt);

/** How many of one second's frames take no step. */
function stillFramesAt(rate: number): number {
  let game = { world: 0, owed: 0 };
  let still = 0;
  for (let frame = 0; frame < rate; frame++) {
    const next = takeFixedSteps(game, (steps) => steps + 1, 1 / rate, dt);
    if (next.world === game.world) still++;
    game = next;
  }
  return still;
}

export const numbers = {
  radius: num(RADIUS),
  start: pair(THROW.position),
  velocity: pair(THROW.velocity),
  flipped1: pair(flipped.position),
  flipped2: pair(coast(flipped, 1).position),
  overshoot: num(RADIUS - moved.position.y),
  folded1: pair(folded.position),
  folded2: pair(coast(folded, 1).position),
  width: num(LONG_STEP.width),
  longRadius: num(LONG_STEP.radius),
  room: num(room),
  escape: num(limits[1] - LONG_STEP.from + room),
  from: num(LONG_STEP.from),
  speed: num(LONG_STEP.speed),
  unfolded: num(far.position),
  oneFold: num(foldOnlyOnce(far, ...limits).position),
  twoFolds: num(foldBetween(far, ...limits).position),
  drop: num(height),
  gravity: num(gravity),
  gap: num(-falling.position),
  fallSpeed: num(falling.velocity),
  sunk: num(fallFreely(falling, gravity, dt).position, 0),
  foldedPeak: num(reachableHeight(fallThenFold(falling, 0, gravity, dt), 0, gravity), 0),
  floorSpeed: num(Math.sqrt(2 * gravity * height), 0),
  timedHeight: num(-timed.position, 0),
  timedSpeed: num(-timed.velocity, 0),
  timedPeak: num(reachableHeight(timed, 0, gravity)),
  fastRate: num(FAST_RATE),
  stillFrames: num(stillFramesAt(FAST_RATE)),
};
