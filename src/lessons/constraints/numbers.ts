import { num, pair, percent } from '../../kit/index.ts';
import { solveLink, strainOf } from '../../physics/links/link.ts';
import { distance, vec, type Vec2 } from '../../physics/math/vector.ts';

export const X1 = vec(0, 0);
export const X2 = vec(3, 4);
export const LENGTH = 4;
/** The weight on a spring, in pixels and seconds. Its mass is 1. */
export const HANGING = { gravity: 1000, compliance: 0.06 };

/** The share of the gap that is too much. */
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

const [new1, new2] = solveLink(X1, X2, LENGTH);
const halved = passesOf([X1, X2], 4, (a, b) => solveLink(a, b, LENGTH, { stiffness: 0.5 }))[4];

export const numbers = {
  x1: pair(X1),
  x2: pair(X2),
  length: num(LENGTH),
  apart: num(distance(X1, X2)),
  d2: num(excessOf(distance(X1, X2))),
  new1: pair(new1),
  new2: pair(new2),
  pinned: pair(solveLink(X1, X2, LENGTH, { inverseMassA: 0 })[1]),
  fourHalves: percent(
    1 - strainOf(distance(...halved), LENGTH) / strainOf(distance(X1, X2), LENGTH),
    2,
  ),
  gravity: num(HANGING.gravity),
  compliance: num(HANGING.compliance),
  hang: num(HANGING.gravity * HANGING.compliance),
};
