import { moveBall } from '../collision/move.ts';
import { reflect } from '../collision/reflect.ts';
import { sweepBox } from '../collision/sweep-box.ts';
import type { Box } from '../geometry/box.ts';
import type { Vec2 } from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';
import { paddleAngle, steerOffPaddle } from './paddle-angle.ts';

/** A box whose face looks right (1) or left. */
export interface UprightPaddle extends Box {
  readonly facing: 1 | -1;
}

/** How far along from the paddle's middle the ball's centre is. */
export function offsetOnPaddle(ball: Ball, paddle: Box): number {
  return ball.position.y - (paddle.y + paddle.height / 2);
}

/** Steers a ball that comes at the front, and reflects any other. */
export function steerOrReflect(
  ball: Ball,
  normal: Vec2,
  paddle: UprightPaddle,
  maxAngle?: number,
): Vec2 {
  const { velocity } = ball;
  const { facing, height } = paddle;
  const atFront = normal.x * facing > 0 && velocity.x * facing < 0;
  if (!atFront) return reflect(velocity, normal);
  const offset = offsetOnPaddle(ball, paddle);
  const angle = paddleAngle(offset, height, maxAngle);
  return steerOffPaddle(velocity, angle, facing);
}

/** One whole step of a ball near a steering paddle. */
export function moveAndSteer(
  ball: Ball,
  dt: number,
  paddle: UprightPaddle,
): ReturnType<typeof moveBall> {
  return moveBall(
    ball,
    dt,
    ({ position, radius }, motion) =>
      sweepBox(position, radius, motion, paddle),
    (arrived, { normal }) => steerOrReflect(arrived, normal, paddle),
  );
}
