import {
  flipVertically,
  hitsPaddle,
  type Paddle,
} from '../arcade/paddle-checks.ts';
import { foldAtWall } from '../collision/walls.ts';
import type { Ball } from '../motion/ball.ts';

/** Bounces on the word of `checks` alone, however few they are. */
export function bounceOnChecks(
  ball: Ball,
  paddle: Paddle,
  checks: readonly (typeof hitsPaddle)[],
): Ball {
  const hit = checks.every((check) => check(ball, paddle));
  return hit ? flipVertically(ball) : ball;
}

/** Corrects the overshoot as a wall would, so a late save jumps. */
export function foldOffPaddle(ball: Ball, paddle: Paddle): Ball {
  if (!hitsPaddle(ball, paddle)) return ball;
  const { position: p, velocity: v, radius } = ball;
  const y = foldAtWall(
    { position: p.y, velocity: v.y },
    paddle.y - radius,
  );
  return flipVertically({
    ...ball,
    position: { x: p.x, y: y.position },
  });
}
