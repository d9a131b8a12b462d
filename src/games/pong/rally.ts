// One ball and two paddles. They take turns to move, so that each sweeps against something still.
import type { Impact } from '../../kit/index.ts';
import { slideArcPaddle } from '../../physics/arcade/slide-arc.ts';
import { firstHit, moveBall } from '../../physics/collision/move.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { sweepArc } from '../../physics/collision/sweep-arc.ts';
import { earlier, type Hit } from '../../physics/collision/sweep.ts';
import { advance, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import { BALL_RADIUS, DT, WALL_Y, WALLS, type Paddle } from './court.ts';
import type { Rules } from './settings.ts';
import { isReturn, quickened, shotOff } from './shots.ts';

const TRAIL_POINTS = 18;

/** A bounce off a paddle, with the paddle as it stood. */
export interface Shot extends Impact {
  readonly paddle: Paddle;
  readonly center: Vec2;
  readonly before: Vec2;
  readonly after: Vec2;
}

export interface Rally {
  ball: Ball;
  paddles: Paddle[];
  time: number;
  returns: number;
  trail: Vec2[];
  impact: Impact | null;
  shot: Shot | null;
}

interface CourtHit extends Hit {
  readonly paddle?: Paddle;
}

export function newRally(paddles: Paddle[], velocity = ZERO): Rally {
  const ball = { position: ZERO, velocity, radius: BALL_RADIUS };
  return { ball, paddles, time: 0, returns: 0, trail: [], impact: null, shot: null };
}

function firstOnCourt(ball: Ball, motion: Vec2, paddles: readonly Paddle[]): CourtHit | null {
  let first: CourtHit | null = firstHit(ball, motion, WALLS);
  for (const paddle of paddles) {
    // Most steps are far from both paddles, and no paddle is thicker than it is high.
    const reach = paddle.height + ball.radius + Math.abs(motion.x);
    if (Math.abs(ball.position.x - paddle.position.x) > reach) continue;
    const hit = sweepArc(ball.position, ball.radius, motion, paddle);
    first = earlier(first, hit && { ...hit, paddle });
  }
  return first;
}

function bounce(rally: Rally, ball: Ball, { normal, paddle }: CourtHit, rules: Rules): Vec2 {
  const { position: center, velocity: before, radius } = ball;
  rally.trail.push(center);
  rally.impact = { at: advance(center, normal, -radius), normal, time: rally.time };
  if (!paddle) return reflect(before, normal);
  const after = shotOff(paddle, ball, normal, rules);
  rally.shot = { ...rally.impact, paddle, center, before, after };
  if (isReturn(paddle, normal) && before.x * paddle.facing < 0 && after.x * paddle.facing > 0)
    rally.returns += 1;
  return after;
}

/** `moves` is how far each paddle is asked to slide in this step. */
export function stepRally(rally: Rally, moves: readonly number[], rules: Rules): void {
  rally.time += DT;
  rally.paddles = rally.paddles.map((paddle, side) => ({
    ...paddle,
    ...slideArcPaddle(paddle, moves[side], rally.ball, WALL_Y),
  }));
  rally.trail.push(rally.ball.position);
  rally.ball = moveBall(
    rules.quicken ? quickened(rally.ball, DT) : rally.ball,
    DT,
    (ball, motion) => firstOnCourt(ball, motion, rally.paddles),
    (ball, hit) => bounce(rally, ball, hit, rules),
  ).ball;
  rally.trail = rally.trail.slice(-TRAIL_POINTS);
}
