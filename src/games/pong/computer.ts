// The computer works out where the ball will arrive, and then misjudges it as a person would:
// more for a steep shot, and more as a rally wears on. So every rally ends.
import { foldBetween } from '../../physics/collision/walls.ts';
import { randomBetween, type Random } from '../../physics/math/random.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { normalize } from '../../physics/math/vector.ts';
import { DT, WALL_Y, type Side } from './court.ts';
import type { Rally } from './rally.ts';
import type { Settings } from './settings.ts';

/** Speed in px/s, the wait before it reacts in seconds, and its error in px. */
const STRENGTHS = {
  gentle: { speed: 240, reaction: 0.35, error: 90 },
  keen: { speed: 340, reaction: 0.25, error: 62 },
  fierce: { speed: 480, reaction: 0.15, error: 42 },
};
const ERROR_PER_RETURN = 1.5;

export interface Plan {
  readonly y: number;
  readonly from: number;
}

/** Where the ball's centre will be when it reaches the paddle, or null if it isn't coming. */
export function arrivalAt({ ball, paddles }: Rally, side: Side): number | null {
  const { position, velocity, radius } = ball;
  const { facing, position: face } = paddles[side];
  if (velocity.x * facing >= 0) return null;
  const seconds = clamp((face.x + facing * radius - position.x) / velocity.x, 0, 10);
  const unfolded = { position: position.y + velocity.y * seconds, velocity: velocity.y };
  return foldBetween(unfolded, radius - WALL_Y, WALL_Y - radius).position;
}

export function computerMove(
  seat: { plan: Plan | null },
  rally: Rally,
  side: Side,
  strength: Settings['strength'],
  random: Random,
): number {
  const { speed, reaction, error } = STRENGTHS[strength];
  const arrival = arrivalAt(rally, side);
  if (arrival === null) seat.plan = null;
  else if (!seat.plan) {
    const steepness = Math.abs(normalize(rally.ball.velocity).y);
    const spread = error * (0.6 + steepness) + ERROR_PER_RETURN * rally.returns;
    // Two throws added together make small errors commoner than large ones.
    const slip = randomBetween(random, -0.5, 0.5) + randomBetween(random, -0.5, 0.5);
    seat.plan = { y: arrival + spread * slip, from: rally.time + reaction };
  }
  if (seat.plan && rally.time < seat.plan.from) return 0;
  const most = (seat.plan ? speed : speed / 2) * DT;
  const toGo = (seat.plan?.y ?? 0) - rally.paddles[side].position.y;
  return clamp(toGo * 0.3, -most, most);
}
