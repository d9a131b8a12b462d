import { sweepArc } from '../collision/sweep-arc.ts';
import { straightEdges, type ArcPaddle } from '../geometry/arc.ts';
import { clamp } from '../math/scalar.ts';
import { vec } from '../math/vector.ts';
import type { Ball } from '../motion/ball.ts';

// In radii. A ball with no room to spare would rattle on the spot.
const ROOM_FOR_BALL = 2.5;

/** Slides between walls at y = ±`wall`, and gives way to the ball. */
export function slideArcPaddle(
  paddle: ArcPaddle,
  move: number,
  ball: Ball,
  wall: number,
): ArcPaddle {
  const { x, y } = paddle.position;
  const { position, radius } = ball;
  const [back] = straightEdges(paddle);
  const inItsLane =
    position.x > Math.min(x, back.a.x) - radius &&
    position.x < Math.max(x, back.a.x) + radius;
  const inItsWay = inItsLane && (position.y - y) * move > 0;
  const room = inItsWay ? ROOM_FOR_BALL * radius : 0;
  const limit = wall - paddle.height / 2 - room;
  const allowed = clamp(
    move,
    Math.min(0, -limit - y),
    Math.max(0, limit - y),
  );
  // As the paddle sees it, the ball moves the opposite way.
  const hit = inItsLane
    ? sweepArc(position, radius, vec(0, -allowed), paddle)
    : null;
  return { ...paddle, position: vec(x, y + allowed * (hit?.t ?? 1)) };
}
