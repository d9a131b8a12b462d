// A ball thrown from the origin, in metres and seconds, with y up.
import { ball, spot, wall, type Drawing } from '../../kit/index.ts';
import { fallFreely } from '../../physics/collision/floor-bounce.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';

export const GRAVITY = vec(0, -10);
export const FIELD = {
  view: { x: -1, y: -0.8, width: 16, height: 7.4, yUp: true },
  narrow: { x: -0.7, y: -1, width: 15, height: 9.5, yUp: true },
};

export function exactThrow(velocity: Vec2, time: number): Vec2 {
  const height = fallFreely({ position: 0, velocity: velocity.y }, GRAVITY.y, time).position;
  return vec(velocity.x * time, height);
}

export function parabola(velocity: Vec2): Vec2[] {
  const flight = (-2 * velocity.y) / GRAVITY.y;
  return Array.from({ length: 61 }, (_, index) => exactThrow(velocity, (flight * index) / 60));
}

export const ground = wall(vec(-3, 0), vec(18, 0), vec(0, -1), 0.3);

/** A dot at each step, and the ball itself at the last. */
export function footprints(path: readonly Vec2[]): Drawing {
  return [
    path.map((position) => spot(position, { role: 'ball', size: 4, term: 'steps' })),
    ball(path[path.length - 1], 0.24, { term: 'steps' }),
  ];
}
