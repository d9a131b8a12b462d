// What makes a hit feel like one. An impact is plain data in the state, so its effects rewind too.
import { randomBetween } from '../../physics/math/random.ts';
import { cos, rotate, sin } from '../../physics/math/trig.ts';
import { advance, scale, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import type { Drawing, Style } from './shape-types.ts';
import { circle } from './shapes.ts';

export interface Impact {
  readonly at: Vec2;
  readonly normal: Vec2;
  /** When it happened, in seconds of the simulation's own time. */
  readonly time: number;
}

/** Seconds after which an impact no longer shows, and can be forgotten. */
export const IMPACT_LIFE = 0.6;

function lifeLeft(impact: Impact, now: number, life: number): number {
  return now < impact.time ? 0 : Math.max(0, 1 - (now - impact.time) / life);
}

/** Specks that fly `reach` world units from an impact. Leave them out when the context is calm. */
export function sparks(
  impact: Impact,
  now: number,
  reach: number,
  style: Style & { spread?: number; amount?: number } = {},
): Drawing {
  const left = lifeLeft(impact, now, IMPACT_LIFE);
  if (left === 0) return null;
  const { spread = 1.3, amount = 8 } = style;
  const random = { seed: Math.round(impact.time * 1000 + impact.at.x) };
  return Array.from({ length: amount }, () => {
    const direction = rotate(impact.normal, randomBetween(random, -spread, spread));
    const flown = reach * randomBetween(random, 0.35, 1) * (1 - left * left * left);
    const size = reach * randomBetween(random, 0.035, 0.07) * left;
    return circle(advance(impact.at, direction, flown), size, {
      fill: 1,
      width: 0,
      opacity: left,
      ...style,
    });
  });
}

/** The `squash` of a ball after an impact. */
export function squashAfter(impact: Impact | null | undefined, now: number): Vec2 {
  if (!impact) return ZERO;
  const left = lifeLeft(impact, now, 0.16);
  return scale(impact.normal, 0.35 * sin((left * Math.PI) / 2));
}

/** The `twang` of a band after an impact, between −1 and 1. */
export function twangAfter(impact: Impact | null | undefined, now: number): number {
  if (!impact) return 0;
  const left = lifeLeft(impact, now, IMPACT_LIFE);
  return left * left * cos((now - impact.time) * 42);
}
