import {
  advance,
  distance,
  normalize,
  subtract,
  type Vec2,
} from '../math/vector.ts';

export interface LinkOptions {
  /** The share of the error to remove: 1 is rigid. */
  readonly stiffness?: number;
  /** 1 ÷ mass, or 0 for a pinned joint. */
  readonly inverseMassA?: number;
  readonly inverseMassB?: number;
}

/** Moves two joints along their line to be `length` apart. */
export function solveLink(
  a: Vec2,
  b: Vec2,
  length: number,
  {
    stiffness = 1,
    inverseMassA = 1,
    inverseMassB = 1,
  }: LinkOptions = {},
): [Vec2, Vec2] {
  const total = inverseMassA + inverseMassB;
  if (total === 0) return [a, b];

  const gap = subtract(b, a);
  // Joints in one place have no direction, so pick one.
  const direction = normalize(gap, { x: 1, y: 0 });
  const pull = (distance(a, b) - length) * (stiffness / total);
  return [
    advance(a, direction, pull * inverseMassA),
    advance(b, direction, -pull * inverseMassB),
  ];
}

/** The stiffness that makes one pass act as a given compliance. */
export function stiffnessFor(
  compliance: number,
  totalInverseMass: number,
  dt: number,
): number {
  if (compliance === 0) return 1;
  const give = compliance / (dt * dt);
  return totalInverseMass / (totalInverseMass + give);
}

/** Stretch as a share of the rest length: below 0 when squeezed. */
export function strainOf(length: number, restLength: number): number {
  return restLength === 0 ? 0 : (length - restLength) / restLength;
}
