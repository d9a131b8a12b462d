import {
  arcCenter,
  arcClearance,
  straightEdges,
  withinArc,
  type ArcPaddle,
} from '../geometry/arc.ts';
import { distance, dot, type Vec2 } from '../math/vector.ts';
import { earlier, sweepCircle, sweepPeg, type Hit } from './sweep.ts';

// Rounding can put a ball that is all but touching just inside.
const ROUNDING = 1e-9;

/** The face is part of one great peg. */
function sweepFace(
  center: Vec2,
  radius: number,
  motion: Vec2,
  paddle: ArcPaddle,
): Hit | null {
  const peg = arcCenter(paddle);
  const reach = paddle.arcRadius + radius;
  if (reach === Infinity) return null;
  // From within the circle, only a straight edge can come first.
  if (distance(center, peg) < reach - ROUNDING) return null;
  const hit = sweepPeg(center, motion, peg, reach);
  return hit && withinArc(paddle, hit.normal) ? hit : null;
}

/** The first touch of a moving circle on a curved paddle. */
export function sweepArc(
  center: Vec2,
  radius: number,
  motion: Vec2,
  paddle: ArcPaddle,
): Hit | null {
  const { gap, normal } = arcClearance(center, paddle);
  if (gap <= radius) {
    return dot(normal, motion) < 0 ? { t: 0, normal } : null;
  }
  let first = sweepFace(center, radius, motion, paddle);
  for (const { a, b } of straightEdges(paddle)) {
    const hit = sweepCircle(center, radius, motion, a, b);
    first = earlier(first, hit);
  }
  return first;
}
