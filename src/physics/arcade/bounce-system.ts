// The paddle's bounce, in a game made of entities and components.
import { fromAngle } from '../math/trig.ts';
import { add, subtract, type Vec2 } from '../math/vector.ts';
import { paddleAngle } from './paddle-angle.ts';

/** A component: all that a bounce needs to know about a paddle. */
export interface Bouncer {
  readonly height: number;
  /** The speed at which it sends a ball away. */
  readonly speed: number;
}

/** A thing in the game, with whichever components it has. */
export interface Entity {
  readonly position: Vec2;
  readonly velocity: Vec2;
  readonly bouncer?: Bouncer;
}

/** A message: the ball is `depth` inside something, facing 1 or −1. */
export interface Collision {
  readonly ball: Entity;
  readonly other: Entity;
  readonly facing: number;
  readonly depth: number;
}

/** A message: how much to add to a position and to a velocity. */
export interface Change {
  readonly position: Vec2;
  readonly velocity: Vec2;
}

/** A system: reads a collision, and sends out a change, or none. */
export function bounceSystem(collision: Collision): Change | null {
  const { ball, other, facing, depth } = collision;
  if (!other.bouncer || ball.velocity.x * facing >= 0) return null;
  const offset = ball.position.y - other.position.y;
  const angle = paddleAngle(offset, other.bouncer.height);
  const shot = fromAngle(angle, other.bouncer.speed);
  const wanted = { x: shot.x * facing, y: shot.y };
  return {
    position: { x: depth * facing, y: 0 },
    velocity: subtract(wanted, ball.velocity),
  };
}

/** Changes add up, so no system has to know about the others. */
export function applyChanges(
  entity: Entity,
  changes: readonly Change[],
): Entity {
  let { position, velocity } = entity;
  for (const change of changes) {
    position = add(position, change.position);
    velocity = add(velocity, change.velocity);
  }
  return { ...entity, position, velocity };
}
