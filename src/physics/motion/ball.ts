import { advance, type Vec2 } from '../math/vector.ts';

export interface Ball {
  readonly position: Vec2;
  readonly velocity: Vec2;
  readonly radius: number;
}

/** The ball after `dt` with nothing in its way. */
export function coast(ball: Ball, dt: number): Ball {
  const position = advance(ball.position, ball.velocity, dt);
  return { ...ball, position };
}
