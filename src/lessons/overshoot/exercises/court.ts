// A box on squared paper, with a ball that is about to overshoot a corner.
import { arrow, ball, grid, wall, type Drawing } from '../../../kit/index.ts';
import { bounceOffWalls } from '../../../physics/collision/walls.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';

export const COURT = { width: 14, height: 10 };

export function thrown(x: number, y: number, velocity: Vec2): Ball {
  return { position: vec(x, y), velocity, radius: 1 };
}

export function afterOneStep(start: Ball): Ball {
  return bounceOffWalls(coast(start, 1), COURT);
}

export function drawCourt({ axes = false } = {}): Drawing {
  const { width, height } = COURT;
  return [
    grid(1, { axes }),
    wall(vec(0, 0), vec(width, 0), vec(0, -1), 0.4),
    wall(vec(width, 0), vec(width, height), vec(1, 0), 0.4),
    wall(vec(width, height), vec(0, height), vec(0, 1), 0.4),
    wall(vec(0, height), vec(0, 0), vec(-1, 0), 0.4),
  ];
}

export function drawThrow(start: Ball, opacity = 1): Drawing {
  return [
    arrow(start.position, coast(start, 1).position, { role: 'velocity', opacity }),
    ball(start.position, start.radius, { opacity }),
  ];
}
