import { bounceOffSegment } from '../collision/reflect.ts';
import { distanceToLine } from '../geometry/line.ts';
import { pointAlong, projectOntoLine } from '../geometry/segment.ts';
import type { Vec2 } from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

/** Does the balloon touch the band between pegs a and b? */
export function touchesLine(balloon: Ball, a: Vec2, b: Vec2): boolean {
  const d = distanceToLine(balloon.position, a, b);
  return d <= balloon.radius;
}

/** Bounces wherever `touchesLine` says so, band or no band. */
export function bounceOffLine(balloon: Ball, a: Vec2, b: Vec2): Ball {
  if (!touchesLine(balloon, a, b)) return balloon;
  const t = projectOntoLine(balloon.position, a, b);
  const [from, to] = [pointAlong(a, b, t - 1), pointAlong(a, b, t + 1)];
  return bounceOffSegment(balloon, from, to);
}
