// The sizes and rules of the game, in pixels and seconds.
import type { Box } from '../../physics/geometry/box.ts';
import { toRadians } from '../../physics/math/trig.ts';

export const DT = 1 / 60;
export const FIELD = { x: 0, y: 0, width: 468, height: 520 };
export const RADIUS = 7.5;
export const PADDLE = { y: 488, width: 84, wide: 128, height: 14 };
export const SERVE_SPEED = 300;
export const TOP_SPEED = 620;
/** The flattest that a ball may fly. */
export const LEAST_ANGLE = toRadians(20);

/** Two sides and a roof, as boxes, so that one sweep serves walls and bricks alike. */
export function wallsAround({ width, height }: Box): Box[] {
  return [
    { x: -50, y: -50, width: 50, height: height + 150 },
    { x: width, y: -50, width: 50, height: height + 150 },
    { x: -50, y: -50, width: width + 100, height: 50 },
  ];
}

export const WALLS = wallsAround(FIELD);
