import {
  advance,
  dot,
  length,
  normalize,
  subtract,
  vec,
} from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';
import { impulseBetween } from './impulse.ts';

export interface MassiveBall extends Ball {
  readonly mass: number;
}

/** If touching: push apart, and trade momentum while closing. */
export function collideBalls(
  a: MassiveBall,
  b: MassiveBall,
  restitution = 1,
): [MassiveBall, MassiveBall] {
  const between = subtract(b.position, a.position);
  const overlap = a.radius + b.radius - length(between);
  if (overlap < 0) return [a, b];

  const normal = normalize(between, vec(1, 0));
  const closing = dot(subtract(a.velocity, b.velocity), normal);
  const impulse =
    closing > 0
      ? impulseBetween(closing, 1 / a.mass, 1 / b.mass, restitution)
      : 0;
  const push = overlap / (1 / a.mass + 1 / b.mass);
  const knock = (ball: MassiveBall, sign: number): MassiveBall => {
    const share = sign / ball.mass;
    return {
      ...ball,
      position: advance(ball.position, normal, push * share),
      velocity: advance(ball.velocity, normal, impulse * share),
    };
  };
  return [knock(a, -1), knock(b, 1)];
}
