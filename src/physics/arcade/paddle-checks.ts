import type { Ball } from '../motion/ball.ts';

/** A level paddle. (x, y) is its top left corner, and y points down. */
export interface Paddle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function movesDown(ball: Ball): boolean {
  return ball.velocity.y > 0;
}

export function bottomHasReached(ball: Ball, paddle: Paddle): boolean {
  return ball.position.y + ball.radius >= paddle.y;
}

export function topHasNotPassed(ball: Ball, paddle: Paddle): boolean {
  return ball.position.y - ball.radius <= paddle.y;
}

export function rightOfLeftEnd(ball: Ball, paddle: Paddle): boolean {
  return ball.position.x >= paddle.x;
}

export function leftOfRightEnd(ball: Ball, paddle: Paddle): boolean {
  return ball.position.x <= paddle.x + paddle.width;
}

/** Should the ball bounce off the paddle's top? */
export function hitsPaddle(ball: Ball, paddle: Paddle): boolean {
  return (
    movesDown(ball) &&
    bottomHasReached(ball, paddle) &&
    topHasNotPassed(ball, paddle) &&
    rightOfLeftEnd(ball, paddle) &&
    leftOfRightEnd(ball, paddle)
  );
}

export function flipVertically(ball: Ball): Ball {
  const { x, y } = ball.velocity;
  return { ...ball, velocity: { x, y: -y } };
}

/** Turns the ball round where it is, so that a late save can't jump. */
export function bounceOffPaddle(ball: Ball, paddle: Paddle): Ball {
  return hitsPaddle(ball, paddle) ? flipVertically(ball) : ball;
}
