// The ball, the paddle and the sizes that the lesson keeps coming back to.
import { endlessLine, type Box, type Drawing } from '../../kit/index.ts';
import type { Paddle } from '../../physics/arcade/paddle-checks.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';

export const RADIUS = 10;
export const PADDLE: Paddle = { x: 155, y: 120, width: 90, height: 12 };

export const STAGE = {
  view: { x: 30, y: 0, width: 340, height: 176 },
  narrow: { x: 80, y: -8, width: 240, height: 188 },
};

/** The playable game, in pixels and seconds. */
export const GAME = { dt: 1 / 60, radius: 9, topSpeed: 780 };

export function ballAt(position: Vec2, velocity: Vec2): Ball {
  return { position, velocity, radius: RADIUS };
}

/** Where the centre of a falling ball passes all five checks. */
export function hitZone({ x, y, width }: Paddle): Box {
  return { x, y: y - RADIUS, width, height: 2 * RADIUS };
}

export function topLine({ y }: Paddle): Drawing {
  return endlessLine(vec(0, y), vec(1, y), {
    role: 'surface',
    width: 1,
    dash: 'dashed',
    opacity: 0.6,
    term: 'line',
  });
}

export function recordOf({ position, velocity }: Ball, per: 'frame' | 's'): Record<string, number> {
  return {
    'x (px)': position.x,
    'y (px)': position.y,
    [`vx (px/${per})`]: velocity.x,
    [`vy (px/${per})`]: velocity.y,
  };
}
