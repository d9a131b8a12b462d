import type { AxisMotion } from './walls.ts';

/** Exact under steady gravity: it moves at its average velocity. */
export function fallFreely(
  { position, velocity }: AxisMotion,
  gravity: number,
  dt: number,
): AxisMotion {
  const final = velocity + gravity * dt;
  const average = (velocity + final) / 2;
  return { position: position + average * dt, velocity: final };
}

/** Energy, as the height above `contact` that it would reach. */
export function reachableHeight(
  { position, velocity }: AxisMotion,
  contact: number,
  gravity: number,
): number {
  return contact - position + (velocity * velocity) / (2 * gravity);
}

/** Bounces at the instant of contact. Gravity must be above 0. */
export function fallAndBounce(
  motion: AxisMotion,
  contact: number,
  gravity: number,
  dt: number,
): AxisMotion {
  const end = fallFreely(motion, gravity, dt);
  if (end.position <= contact) return end;

  const height = reachableHeight(motion, contact, gravity);
  if (height <= 0) return { position: contact, velocity: 0 };
  const speed = Math.sqrt(2 * gravity * height);
  const timeLeft = dt - (speed - motion.velocity) / gravity;
  // Whole hops that fit in the time left change nothing.
  const hop = (2 * speed) / gravity;
  const leaving = { position: contact, velocity: -speed };
  return fallFreely(leaving, gravity, timeLeft % hop);
}
