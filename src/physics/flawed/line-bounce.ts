import type { Ball } from '../ball.ts';
import { distanceToLine } from '../line.ts';
import { bounceOffSegment } from '../reflect.ts';
import { pointAlong, projectOntoLine } from '../segment.ts';
import type { Vec2 } from '../vector.ts';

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
