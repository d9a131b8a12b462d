import { impulseBetween } from '../collision/impulse.ts';
import { clamp } from '../math/scalar.ts';
import {
  dot,
  perpendicular,
  scale,
  type Vec2,
} from '../math/vector.ts';
import {
  inverseMassAlong,
  tradeImpulse,
  velocityBetween,
  type RigidBody,
  type TwoBodies,
} from './body.ts';

/** Where two bodies meet. */
export interface Meeting {
  readonly point: Vec2;
  /** Length 1, from the first body to the second. */
  readonly normal: Vec2;
}

/** j = (1 + e) × closing speed ÷ k, or 0 if they are not closing. */
export function hitImpulse(
  a: RigidBody,
  b: RigidBody,
  { point, normal }: Meeting,
  restitution = 1,
): number {
  const closing = -dot(velocityBetween(a, b, point), normal);
  const kA = inverseMassAlong(a, point, normal);
  const kB = inverseMassAlong(b, point, normal);
  if (closing <= 0 || kA + kB === 0) return 0;
  return impulseBetween(closing, kA, kB, restitution);
}

/** The impulse along the surface that would stop all the sliding. */
export function gripImpulse(
  a: RigidBody,
  b: RigidBody,
  { point, normal }: Meeting,
): number {
  const tangent = perpendicular(normal);
  const sliding = dot(velocityBetween(a, b, point), tangent);
  // The direction along the surface has its own k.
  const kA = inverseMassAlong(a, point, tangent);
  const kB = inverseMassAlong(b, point, tangent);
  return kA + kB === 0 ? 0 : -sliding / (kA + kB);
}

/** Friction gives what is wanted, up to μ times the normal impulse. */
export function clampFriction(
  wanted: number,
  normalImpulse: number,
  friction: number,
): number {
  const most = friction * normalImpulse;
  return clamp(wanted, -most, most);
}

/** One impulse along the normal, then one along the surface. */
export function collideBodies(
  a: RigidBody,
  b: RigidBody,
  meeting: Meeting,
  restitution = 1,
  friction = 0,
): TwoBodies {
  const { point, normal } = meeting;
  const push = hitImpulse(a, b, meeting, restitution);
  const pushed = tradeImpulse(a, b, scale(normal, push), point);
  const wanted = gripImpulse(...pushed, meeting);
  const grip = clampFriction(wanted, push, friction);
  const along = scale(perpendicular(normal), grip);
  return tradeImpulse(...pushed, along, point);
}
