import { contactNormal, reflect } from '../collision/reflect.ts';
import { distanceToSegment } from '../geometry/segment.ts';
import type { Vec2 } from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

/** Reflects in every frame in which the two touch. */
export function bounceOnTouch(ball: Ball, a: Vec2, b: Vec2): Ball {
  const { position, velocity, radius } = ball;
  if (distanceToSegment(position, a, b) > radius) return ball;
  const normal = contactNormal(position, velocity, a, b);
  return { ...ball, velocity: reflect(velocity, normal) };
}
