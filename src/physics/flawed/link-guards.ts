// The link as it is often first written, and two patches for its division that cost more than they seem to.
import { clamp } from '../math/scalar.ts';
import {
  advance,
  distance,
  subtract,
  type Vec2,
} from '../math/vector.ts';

function closeGap(a: Vec2, b: Vec2, share: number): [Vec2, Vec2] {
  const gap = subtract(b, a);
  return [advance(a, gap, share / 2), advance(b, gap, -share / 2)];
}

/** Gives NaN for joints in one place. */
export function solveLinkUnguarded(
  a: Vec2,
  b: Vec2,
  length: number,
): [Vec2, Vec2] {
  return closeGap(a, b, 1 - length / distance(a, b));
}

/** Changes the gap by a tenth at most, so it is slow to recover. */
export function solveLinkCapped(
  a: Vec2,
  b: Vec2,
  length: number,
): [Vec2, Vec2] {
  return closeGap(a, b, clamp(1 - length / distance(a, b), -0.1, 0.1));
}

/** Settles 0.001 short. */
export function solveLinkPadded(
  a: Vec2,
  b: Vec2,
  length: number,
): [Vec2, Vec2] {
  return closeGap(a, b, 1 - length / (distance(a, b) + 0.001));
}
