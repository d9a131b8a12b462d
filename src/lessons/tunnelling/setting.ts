// The balls and walls that the figures and the worked numbers share.
import { firstHit, moveBall, type Bounce } from '../../physics/collision/move.ts';
import type { Segment } from '../../physics/geometry/segment.ts';
import { vec } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';

export const RADIUS = 5;
export const THICKNESS = 4;
export const REACH = RADIUS + THICKNESS / 2;

/** An upright wall on x = 0, too long to go round. */
export function longWall(thickness = THICKNESS): Segment {
  return { a: vec(0, -200), b: vec(0, 200), radius: thickness / 2 };
}

export const POST = { a: vec(50, -20), b: vec(50, 20) };
export const MOTION = vec(100, 0);
export const GLANCING_START = vec(0, 23);

export const CORNER_SHOT: Ball = { position: vec(15, 55), velocity: vec(-50, 50), radius: RADIUS };
export const CORNER: readonly Segment[] = [
  { a: vec(0, 0), b: vec(0, 200) },
  { a: vec(20, 100), b: vec(60, 100) },
];

export type Method = (ball: Ball, dt: number, walls: readonly Segment[]) => Ball;

export function sweepAmong(
  ball: Ball,
  dt: number,
  walls: readonly Segment[],
): { ball: Ball; bounces: Bounce[] } {
  return moveBall(ball, dt, (moving, motion) => firstHit(moving, motion, walls));
}

export const sweep: Method = (ball, dt, walls) => sweepAmong(ball, dt, walls).ball;
