import { clamp } from '../math/scalar.ts';
import { fromAngle } from '../math/trig.ts';
import { length, type Vec2 } from '../math/vector.ts';

/** The angle of a shot that lands `offset` from a paddle's middle. */
export function paddleAngle(
  offset: number,
  height: number,
  maxAngle = Math.PI / 4,
): number {
  if (height === 0) return 0;
  const scale = clamp((2 * offset) / height, -1, 1);
  return scale * maxAngle;
}

/** Sends a ball off an upright paddle that faces right (1) or left. */
export function steerOffPaddle(
  velocity: Vec2,
  angle: number,
  facing: 1 | -1,
): Vec2 {
  const approaching = velocity.x * facing < 0;
  if (!approaching) return velocity;
  const shot = fromAngle(angle, length(velocity));
  return { x: shot.x * facing, y: shot.y };
}
