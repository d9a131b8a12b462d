// A ball that remembers where it has turned, so that its whole path can be drawn.
import { DT } from '../../games/pong/court.ts';
import { ball, polyline, type Drawing } from '../../kit/index.ts';
import { moveBall } from '../../physics/collision/move.ts';
import { sweepArc } from '../../physics/collision/sweep-arc.ts';
import type { Hit } from '../../physics/collision/sweep.ts';
import type { ArcPaddle } from '../../physics/geometry/arc.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';

export interface Flight {
  ball: Ball;
  turns: Vec2[];
}

type HitFinder = (ball: Ball, motion: Vec2) => Hit | null;

export function launch(position: Vec2, velocity: Vec2, radius: number): Flight {
  return { ball: { position, velocity, radius }, turns: [position] };
}

export function hitsOn(paddle: ArcPaddle): HitFinder {
  return ({ position, radius }, motion) => sweepArc(position, radius, motion, paddle);
}

export function fly(
  flight: Flight,
  findHit: HitFinder,
  rebound?: (ball: Ball, hit: Hit) => Vec2,
): void {
  const { ball, bounces } = moveBall(flight.ball, DT, findHit, rebound);
  flight.ball = ball;
  flight.turns.push(...bounces.map((bounce) => bounce.ball.position));
}

export function ballRecord({ position, velocity }: Ball): Record<string, number> {
  return {
    'x (px)': position.x,
    'y (px)': position.y,
    'velocity x (px/s)': velocity.x,
    'velocity y (px/s)': velocity.y,
  };
}

export function flightPicture({ ball: { position, radius }, turns }: Flight): Drawing {
  return [
    polyline([...turns, position], { role: 'velocity', width: 1.75, term: 'path' }),
    ball(position, radius, { term: 'ball' }),
  ];
}
