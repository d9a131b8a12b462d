import { firstHit } from '../collision/move.ts';
import { bounceOffSegment, reflect } from '../collision/reflect.ts';
import { earlier, sweepSide, type Hit } from '../collision/sweep.ts';
import type { Segment } from '../geometry/segment.ts';
import { scale, type Vec2 } from '../math/vector.ts';
import { coast, type Ball } from '../motion/ball.ts';

/** Sees only where the step ends. */
export function moveThenLook(
  ball: Ball,
  dt: number,
  walls: readonly Segment[],
): Ball {
  let moved = coast(ball, dt);
  for (const { a, b, radius: halfThickness = 0 } of walls) {
    const reach = ball.radius + halfThickness;
    moved = bounceOffSegment({ ...moved, radius: reach }, a, b);
  }
  return { ...moved, radius: ball.radius };
}

/** Looks more often, and so fails at a higher speed. */
export function moveInSubsteps(
  ball: Ball,
  dt: number,
  walls: readonly Segment[],
  substeps: number,
): Ball {
  for (let done = 0; done < substeps; done++) {
    ball = moveThenLook(ball, dt / substeps, walls);
  }
  return ball;
}

/** Leaves both ends of every capsule open. */
export function firstHitOnSides(
  { position, radius }: Ball,
  motion: Vec2,
  walls: readonly Segment[],
): Hit | null {
  return walls
    .map(({ a, b, radius: halfThickness = 0 }) =>
      sweepSide(position, motion, a, b, radius + halfThickness),
    )
    .reduce(earlier, null);
}

function bounceAtFirstHit(
  ball: Ball,
  dt: number,
  walls: readonly Segment[],
): { ball: Ball; timeLeft: number } {
  const hit = firstHit(ball, scale(ball.velocity, dt), walls);
  if (!hit) return { ball: coast(ball, dt), timeLeft: 0 };
  const velocity = reflect(ball.velocity, hit.normal);
  return {
    ball: { ...coast(ball, dt * hit.t), velocity },
    timeLeft: dt * (1 - hit.t),
  };
}

/** Throws away whatever is left of the step after a bounce. */
export function stopAtFirstHit(
  ball: Ball,
  dt: number,
  walls: readonly Segment[],
): Ball {
  return bounceAtFirstHit(ball, dt, walls).ball;
}

/** Spends what is left of the step without looking. */
export function sweepOnlyOnce(
  ball: Ball,
  dt: number,
  walls: readonly Segment[],
): Ball {
  const bounced = bounceAtFirstHit(ball, dt, walls);
  return coast(bounced.ball, bounced.timeLeft);
}
