// One ball's step: what it meets first, how it leaves, and what that does to the bricks.
import { sweepBoxes, type BoxesHit } from '../../physics/arcade/bricks.ts';
import { limitFlatness, speedUp } from '../../physics/arcade/cheats.ts';
import { moveBall } from '../../physics/collision/move.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { sweepBox } from '../../physics/collision/sweep-box.ts';
import { earlier } from '../../physics/collision/sweep.ts';
import { distanceToBox, type Box } from '../../physics/geometry/box.ts';
import { advance, dot, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import { DT, LEAST_ANGLE, TOP_SPEED, WALLS } from './field.ts';
import { dropGift, maybeDropGift } from './gifts.ts';
import type { Brick } from './levels.ts';
import { paddleBox, shotOffPaddle } from './paddle.ts';
import { nextBrickWorth, type Flyer, type State } from './state.ts';

const GAIN = { brick: 2, paddle: 5 };
const TRAIL_POINTS = 12;
const BLANKS_BEFORE_HELP = 3;

/** The paddle only ever sends a ball up and never pushes it, so it can't crush one into a wall. */
function sweepPaddle(ball: Ball, motion: Vec2, paddle: Box): BoxesHit | null {
  const { position, radius } = ball;
  if (motion.y <= 0 || position.y > paddle.y + paddle.height) return null;
  const slidUnder = distanceToBox(position, paddle) <= radius;
  const hit = slidUnder ? { t: 0, normal: vec(0, -1) } : sweepBox(position, radius, motion, paddle);
  return hit && { ...hit, boxes: [paddle] };
}

/** Makes a flat shot steep enough, on whichever side of level still leaves the surface. */
export function steepened(velocity: Vec2, normal: Vec2): Vec2 {
  const turned = limitFlatness(velocity, vec(1, 0), LEAST_ANGLE);
  return dot(turned, normal) < 0 ? vec(turned.x, -turned.y) : turned;
}

function strike(state: State, brick: Brick, at: Vec2, normal: Vec2): void {
  brick.hitsLeft -= 1;
  state.blanks = 0;
  state.strikes.push({ at, normal, time: state.time, brick: { ...brick } });
  state.cues.push(brick.hitsLeft ? 'crack' : 'break');
  if (brick.hitsLeft) return;
  state.score += nextBrickWorth(state) * brick.strength;
  state.streak += 1;
  state.bricks = state.bricks.filter((other) => other !== brick);
  maybeDropGift(state, brick);
}

function bounceOffPaddle(state: State, ball: Ball): Vec2 {
  state.cues.push('paddle');
  state.streak = 0;
  state.blanks += 1;
  // Hunting the last few bricks with one ball is dull.
  if (state.blanks % BLANKS_BEFORE_HELP === 0 && state.balls.length === 1 && state.bricks.length)
    dropGift(state, state.bricks[0], 'split');
  return speedUp(shotOffPaddle(state, ball), GAIN.paddle, TOP_SPEED);
}

function bounceOffBoxes(state: State, ball: Ball, { normal, boxes }: BoxesHit, at: Vec2): Vec2 {
  const struck = state.bricks.filter((brick) => boxes.includes(brick));
  for (const brick of struck) strike(state, brick, at, normal);
  if (!struck.length) state.cues.push('wall');
  const velocity = steepened(reflect(ball.velocity, normal), normal);
  return speedUp(velocity, GAIN.brick * struck.length, TOP_SPEED);
}

export function fly(state: State, flyer: Flyer): Flyer {
  const paddle = paddleBox(state);
  const trail = [...flyer.trail, flyer.position];
  let { impact } = flyer;
  const { ball } = moveBall(
    flyer,
    DT,
    (ball, motion) =>
      earlier(
        sweepBoxes(ball, motion, [...WALLS, ...state.bricks]),
        sweepPaddle(ball, motion, paddle),
      ),
    (ball, hit) => {
      const { position: center, velocity: before } = ball;
      const { normal, boxes } = hit;
      const at = advance(center, normal, -ball.radius);
      const after =
        boxes[0] === paddle ? bounceOffPaddle(state, ball) : bounceOffBoxes(state, ball, hit, at);
      trail.push(center);
      impact = { at, normal, time: state.time };
      state.lastBounce = { center, normal, before, after, boxes };
      return after;
    },
  );
  return { ...ball, impact, trail: trail.slice(-TRAIL_POINTS) };
}
