import type { Segment } from '../geometry/segment.ts';
import { advance, scale, type Vec2 } from '../math/vector.ts';
import { coast, type Ball } from '../motion/ball.ts';
import { reflect } from './reflect.ts';
import { earlier, sweepCircle, type Hit } from './sweep.ts';

/** A hit, with the ball as it arrived there. */
export interface Bounce<H extends Hit = Hit> {
  readonly hit: H;
  readonly ball: Ball;
}

// A wedged ball would bounce for ever: it loses the rest of its step.
const MOST_BOUNCES = 1000;
// A hair's gap, so that rounding can't leave a ball inside a surface.
const SKIN = 1e-9;
// Rounding would let a mere point out through the join of two walls.
const LEAST_RADIUS = 1e-7;

/** The earliest hit of a moving ball on any of the segments. */
export function firstHit(
  ball: Ball,
  motion: Vec2,
  segments: readonly Segment[],
): Hit | null {
  const { position } = ball;
  const radius = Math.max(ball.radius, LEAST_RADIUS);
  let first: Hit | null = null;
  for (const { a, b, radius: thick } of segments) {
    const hit = sweepCircle(position, radius, motion, a, b, thick);
    first = earlier(first, hit);
  }
  return first;
}

/** Moves to each hit in turn, bounces, and spends what is left. */
export function moveBall<H extends Hit>(
  ball: Ball,
  dt: number,
  findHit: (ball: Ball, motion: Vec2) => H | null,
  rebound = (ball: Ball, hit: H): Vec2 =>
    reflect(ball.velocity, hit.normal),
): { ball: Ball; bounces: Bounce<H>[] } {
  const bounces: Bounce<H>[] = [];
  let timeLeft = dt;
  while (bounces.length < MOST_BOUNCES) {
    const hit = findHit(ball, scale(ball.velocity, timeLeft));
    if (!hit) return { ball: coast(ball, timeLeft), bounces };
    ball = coast(ball, timeLeft * hit.t);
    bounces.push({ hit, ball });
    const position = advance(ball.position, hit.normal, SKIN);
    ball = { ...ball, position, velocity: rebound(ball, hit) };
    timeLeft *= 1 - hit.t;
  }
  return { ball, bounces };
}
