// What the homework's cases and figures draw alike.
import { arrow, circle, wall, type Drawing, type Style } from '../../../kit/index.ts';
import type { Bounds } from '../../../physics/collision/walls.ts';
import { advance, normalize, vec } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';

const BELOW_THE_FRAME = 1000;

/** A height of Infinity leaves out the floor. */
export function drawWalls({ width, height }: Bounds): Drawing {
  const bottom = Math.min(height, BELOW_THE_FRAME);
  return [
    wall(vec(0, 0), vec(width, 0), vec(0, -1), 8),
    wall(vec(0, 0), vec(0, bottom), vec(-1, 0), 8),
    wall(vec(width, 0), vec(width, bottom), vec(1, 0), 8),
    height === bottom && wall(vec(0, height), vec(width, height), vec(0, 1), 8),
  ];
}

export function drawHeading({ position, velocity, radius }: Ball, style: Style): Drawing {
  const heading = normalize(velocity);
  return arrow(advance(position, heading, radius), advance(position, heading, radius + 18), style);
}

export function outlineBall(ball: Ball, style: Style): Drawing {
  return [circle(ball.position, Math.abs(ball.radius), style), drawHeading(ball, style)];
}
