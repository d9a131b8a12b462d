import { steerOrReflect, type UprightPaddle } from '../arcade/steer.ts';
import { sweepBox } from '../collision/sweep-box.ts';
import { fromAngle } from '../math/trig.ts';
import { length, scale, type Vec2 } from '../math/vector.ts';
import { coast, type Ball } from '../motion/ball.ts';

/** Trusts that the ball's centre is never beyond the paddle's end. */
export function angleWithoutClamp(
  offset: number,
  height: number,
  maxAngle: number,
): number {
  return (offset / (height / 2)) * maxAngle;
}

/** Sends the ball away from the face, even if it is leaving already. */
export function steerOnEveryTouch(
  velocity: Vec2,
  angle: number,
  facing: 1 | -1,
): Vec2 {
  const shot = fromAngle(angle, length(velocity));
  return { x: shot.x * facing, y: shot.y };
}

/** Turns the ball round, whichever way it was going. */
export function steerByReversing(velocity: Vec2, angle: number): Vec2 {
  const back = velocity.x < 0 ? 1 : -1;
  return steerOnEveryTouch(velocity, angle, back);
}

/** Ends the step at the hit, and loses the time that was left. */
export function stopAtPaddle(
  ball: Ball,
  dt: number,
  paddle: UprightPaddle,
): Ball {
  const motion = scale(ball.velocity, dt);
  const hit = sweepBox(ball.position, ball.radius, motion, paddle);
  if (!hit) return coast(ball, dt);
  const arrived = coast(ball, dt * hit.t);
  const velocity = steerOrReflect(arrived, hit.normal, paddle);
  return { ...arrived, velocity };
}
