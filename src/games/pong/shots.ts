// What a paddle does to the ball: the bounce that its kind gives, and then the cheats.
import { limitFlatness, limitSteepness, speedUp } from '../../physics/arcade/cheats.ts';
import { paddleAngle, steerOffPaddle } from '../../physics/arcade/paddle-angle.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { toRadians } from '../../physics/math/trig.ts';
import { normalize, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import type { Paddle } from './court.ts';
import type { Rules } from './settings.ts';

export const STEEPEST = toRadians(60);
const FLATTEST = toRadians(2);
const TOP_SPEED = 1000;
const GAIN_PER_SECOND = 6;
/** A shot gains this much times the sine of its angle. */
const GAIN_FOR_ANGLE = 30;

/** The face and most of each front corner return the ball. The ends and the back don't. */
export function isReturn(paddle: Paddle, normal: Vec2): boolean {
  return normal.x * paddle.facing > 0.2;
}

export function shotOff(paddle: Paddle, ball: Ball, normal: Vec2, rules: Rules): Vec2 {
  const { facing, position, height, kind } = paddle;
  let shot = reflect(ball.velocity, normal);
  if (!isReturn(paddle, normal))
    return rules.limit ? limitSteepness(shot, vec(shot.x < 0 ? -1 : 1, 0), STEEPEST) : shot;

  if (kind === 'angled' && ball.velocity.x * facing < 0) {
    const angle = paddleAngle(ball.position.y - position.y, height, toRadians(rules.maxAngle));
    shot = steerOffPaddle(ball.velocity, angle, facing);
  } else if (rules.limit) shot = limitSteepness(shot, vec(facing, 0), STEEPEST);
  // A dead level ball could go between two still paddles for ever.
  shot = limitFlatness(shot, vec(1, 0), FLATTEST);
  const gain = GAIN_FOR_ANGLE * Math.abs(normalize(shot).y);
  return rules.quicken ? speedUp(shot, gain, TOP_SPEED) : shot;
}

export function quickened(ball: Ball, seconds: number): Ball {
  return { ...ball, velocity: speedUp(ball.velocity, GAIN_PER_SECOND * seconds, TOP_SPEED) };
}
