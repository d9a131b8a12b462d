import { reflect } from '../collision/reflect.ts';
import { sweepBox } from '../collision/sweep-box.ts';
import { earlier, type Hit } from '../collision/sweep.ts';
import { boxNormal, distanceToBox, type Box } from '../geometry/box.ts';
import { vec, type Vec2 } from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

/** The bricks that a ball overlaps, in the order of the list. */
export function touchedBricks(
  ball: Ball,
  bricks: readonly Box[],
): Box[] {
  return bricks.filter(
    (brick) => distanceToBox(ball.position, brick) <= ball.radius,
  );
}

/** After a move: every brick that is touched turns the ball round. */
export function flipForEachBrick(ball: Ball, touched: Box[]): Vec2 {
  let velocity = ball.velocity;
  touched.forEach(() => {
    velocity = vec(velocity.x, -velocity.y);
  });
  return velocity;
}

/** Cures the double flip, but takes every hit for a top or bottom. */
export function flipOnce(ball: Ball, touched: Box[]): Vec2 {
  return flipForEachBrick(ball, touched.slice(0, 1));
}

/** After a move: one true bounce, off the first brick in the list. */
export function bounceOffFirstListed(ball: Ball, brick: Box): Vec2 {
  return reflect(ball.velocity, boxNormal(ball.position, brick));
}

/** Finds the earliest hit, but lets the list's order settle a tie. */
export function sweepBoxesInTurn(
  ball: Ball,
  motion: Vec2,
  boxes: readonly Box[],
): Hit | null {
  return boxes
    .map((box) => sweepBox(ball.position, ball.radius, motion, box))
    .reduce(earlier, null);
}
