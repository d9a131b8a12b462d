// The links that the text works through and the figures draw.
import { solveCompliantLink } from '../../physics/links/compliant-link.ts';
import { vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';

export const X1 = vec(0, 0);
export const X2 = vec(3, 4);
export const LENGTH = 4;
/** The weight on a spring, in pixels and seconds. Its mass is 1. */
export const HANGING = { gravity: 1000, compliance: 0.06 };

/** The fraction of the gap that is too much. */
export const excessOf = (apart: number): number => 1 - LENGTH / apart;

/** The two joints before any pass, and after each. */
export function passesOf(
  start: [Vec2, Vec2],
  passes: number,
  solve: (a: Vec2, b: Vec2) => [Vec2, Vec2],
): [Vec2, Vec2][] {
  const ends = [start];
  for (let pass = 0; pass < passes; pass++) ends.push(solve(...ends[pass]));
  return ends;
}

/** How far a hanging mass stretches a link: one step so long that its own motion counts for nothing. */
export function restingStretch(mass: number, gravity: number, compliance: number): number {
  const dt = 1e4;
  const pin = { position: ZERO, previous: ZERO, inverseMass: 0 };
  const weight = { position: vec(0, gravity * dt * dt), previous: ZERO, inverseMass: 1 / mass };
  solveCompliantLink(pin, weight, { length: 0, compliance, total: 0 }, dt);
  return weight.position.y;
}
