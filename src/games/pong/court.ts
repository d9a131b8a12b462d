// The court has its middle at (0, 0), and runs along x. Units are pixels and seconds.
import type { ArcPaddle } from '../../physics/geometry/arc.ts';
import type { Segment } from '../../physics/geometry/segment.ts';
import { vec } from '../../physics/math/vector.ts';

export const DT = 1 / 60;
export const GOAL_X = 360;
export const WALL_Y = 240;
export const BALL_RADIUS = 10;
export const PADDLE_HEIGHT = 90;
export const SERVE_SPEED = 380;

/** Player 1 is side 0, on the left. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

export const KINDS = { flat: 'Flat', angled: 'Angled', curved: 'Curved' };
export type Kind = keyof typeof KINDS;

export interface Paddle extends ArcPaddle {
  readonly kind: Kind;
}

export const WALLS: readonly Segment[] = [-WALL_Y, WALL_Y].map((y) => ({
  a: vec(-2 * GOAL_X, y),
  b: vec(2 * GOAL_X, y),
}));

export function newPaddle(side: Side, kind: Kind, arcRadius: number): Paddle {
  const facing = side === 0 ? 1 : -1;
  const curved = kind === 'curved';
  return {
    kind,
    position: vec(-310 * facing, 0),
    facing,
    height: PADDLE_HEIGHT,
    arcRadius: curved ? arcRadius : Infinity,
    endWidth: curved ? 8 : 16,
  };
}
