// One balloon against all the bands at once.
import { bounceOffSegment } from '../../physics/collision/reflect.ts';
import { distanceToSegment, type Segment } from '../../physics/geometry/segment.ts';
import { distance } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';

const MOST_PASSES = 12;
/** An overlap too small to see, and large enough to cover rounding. */
const SLACK = 1e-3;

export function overlaps({ position, radius }: Ball, { a, b }: Segment): boolean {
  return distanceToSegment(position, a, b) < radius - SLACK;
}

/**
 * Bounces a balloon clear of every band, and lists the bands that turned it. One band can push it
 * into another, hence the passes. Null if there is no room within a radius of where it is: any
 * further, and it might come out on the far side of a band.
 */
export function bounceClear<S extends Segment>(
  start: Ball,
  bands: readonly S[],
): { ball: Ball; struck: S[] } | null {
  let ball = start;
  const struck = new Set<S>();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    for (const band of bands) {
      const bounced = bounceOffSegment(ball, band.a, band.b);
      if (distance(bounced.velocity, ball.velocity) > 0) struck.add(band);
      ball = bounced;
    }
    if (distance(ball.position, start.position) > start.radius + SLACK) return null;
    if (!bands.some((band) => overlaps(ball, band))) return { ball, struck: [...struck] };
  }
  return null;
}
