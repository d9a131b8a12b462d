import { distanceToSegment } from '../geometry/segment.ts';
import type { Vec2 } from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

/** Whether a ball touches the band that runs from a to b. */
export function touches(ball: Ball, a: Vec2, b: Vec2): boolean {
  const d = distanceToSegment(ball.position, a, b);
  return d <= ball.radius;
}
