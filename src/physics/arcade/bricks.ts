import { moveBall, type Bounce } from '../collision/move.ts';
import { reflect } from '../collision/reflect.ts';
import { sweepBox } from '../collision/sweep-box.ts';
import type { Hit } from '../collision/sweep.ts';
import type { Box } from '../geometry/box.ts';
import { add, normalize, ZERO, type Vec2 } from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

/** One bounce, off every box that is touched at that instant. */
export interface BoxesHit<B extends Box = Box> extends Hit {
  readonly boxes: readonly B[];
}

// Rounding can part two times that ought to be equal.
const SAME_INSTANT = 1e-9;

/** The earliest hit on any box. Hits that tie become one. */
export function sweepBoxes<B extends Box>(
  { position, radius }: Ball,
  motion: Vec2,
  boxes: readonly B[],
): BoxesHit<B> | null {
  const hits = boxes.flatMap((box) => {
    const hit = sweepBox(position, radius, motion, box);
    return hit ? [{ ...hit, box }] : [];
  });
  if (hits.length === 0) return null;
  const t = Math.min(...hits.map((hit) => hit.t));
  const tied = hits.filter((hit) => hit.t - t <= SAME_INSTANT);
  const sum = tied.map((hit) => hit.normal).reduce(add, ZERO);
  const normal = normalize(sum, tied[0].normal);
  return { t, normal, boxes: tied.map((hit) => hit.box) };
}

/** One step among bricks, which break, and walls, which don't. */
export function smashBricks(
  ball: Ball,
  dt: number,
  bricks: readonly Box[],
  walls: readonly Box[] = [],
): { ball: Ball; bounces: Bounce<BoxesHit>[]; bricks: readonly Box[] } {
  const moved = moveBall(
    ball,
    dt,
    (ball, motion) => sweepBoxes(ball, motion, [...walls, ...bricks]),
    (ball, hit) => {
      bricks = bricks.filter((brick) => !hit.boxes.includes(brick));
      return reflect(ball.velocity, hit.normal);
    },
  );
  return { ...moved, bricks };
}
