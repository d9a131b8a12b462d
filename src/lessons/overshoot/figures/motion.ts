// How this lesson's figures move a ball, rightly and wrongly.
import { countingClock } from '../../../kit/index.ts';
import { firstHit, moveBall } from '../../../physics/collision/move.ts';
import type { Bounds } from '../../../physics/collision/walls.ts';
import { bounceOffWallsBy, type flipIfOutside } from '../../../physics/flawed/wall-bounce.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';

/** A ball, and where it has been in every frame up to this one. */
export interface Film {
  ball: Ball;
  frames: Vec2[];
}

export const FRAME_BY_FRAME = { smooth: false, ...countingClock('frame') };

export function startFilm(ball: Ball): Film {
  return { ball, frames: [ball.position] };
}

export function shootFrame(film: Film, rule: typeof flipIfOutside, bounds: Bounds, dt = 1): void {
  film.ball = bounceOffWallsBy(rule, coast(film.ball, dt), bounds);
  film.frames.push(film.ball.position);
}

/** A ball's columns in a figure's CSV. */
export function recordOf({ position, velocity }: Ball, per = 'frame'): Record<string, number> {
  return {
    'x (px)': position.x,
    'y (px)': position.y,
    [`x velocity (px/${per})`]: velocity.x,
    [`y velocity (px/${per})`]: velocity.y,
  };
}

/** The corners of a real ball's path. It is swept, not folded, so it is a fair judge of the fold. */
export function truePath(start: Ball, time: number, { width, height }: Bounds): Vec2[] {
  const corners = [vec(0, 0), vec(width, 0), vec(width, height), vec(0, height)];
  const walls = corners.map((a, side) => ({ a, b: corners[(side + 1) % 4] }));
  const { ball, bounces } = moveBall(start, time, (moving, motion) =>
    firstHit(moving, motion, walls),
  );
  return [start, ...bounces.map((bounce) => bounce.ball), ball].map(({ position }) => position);
}

export function truePosition(start: Ball, time: number, bounds: Bounds): Vec2 {
  const path = truePath(start, time, bounds);
  return path[path.length - 1];
}
