import { reflect } from '../collision/reflect.ts';
import {
  arcCenter,
  arcClearance,
  arcTilt,
  type ArcPaddle,
} from '../geometry/arc.ts';
import { fromAngle } from '../math/trig.ts';
import {
  advance,
  dot,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

/** Wrong: takes the offset of the ball's centre for the contact's. */
export function normalByCenterOffset(
  ball: Ball,
  paddle: ArcPaddle,
): Vec2 {
  const offset = ball.position.y - paddle.position.y;
  const { x, y } = fromAngle(arcTilt(offset, paddle.arcRadius));
  return vec(x * paddle.facing, y);
}

/** Wrong: the circle's normal, even where the paddle is straight. */
export function normalOfWholeCircle(
  ball: Ball,
  paddle: ArcPaddle,
): Vec2 {
  return normalize(subtract(ball.position, arcCenter(paddle)));
}

/** Wrong on the cut ends, where it lets the ball sink in. */
export function bounceOffFaceOnly(ball: Ball, paddle: ArcPaddle): Ball {
  const { gap } = arcClearance(ball.position, paddle);
  const normal = normalOfWholeCircle(ball, paddle);
  if (gap > ball.radius || dot(normal, ball.velocity) >= 0) return ball;
  return { ...ball, velocity: reflect(ball.velocity, normal) };
}

/** Wrong beside a wall: pushes the ball out, whatever is behind it. */
export function shoveOutOfArc(ball: Ball, paddle: ArcPaddle): Ball {
  const { gap, normal } = arcClearance(ball.position, paddle);
  const depth = Math.max(0, ball.radius - gap);
  return { ...ball, position: advance(ball.position, normal, depth) };
}
