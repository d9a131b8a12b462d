import { distance, type Vec2 } from '../math/vector.ts';
import { moveChain, relaxChain, type Chain } from './chain.ts';

/** A truss at rest, each link as long as its joints are apart. */
export function trussOf(
  points: readonly Vec2[],
  pairs: readonly (readonly number[])[],
  pins: readonly number[],
): Chain {
  return {
    joints: points.map((position, index) => ({
      position,
      previous: position,
      inverseMass: pins.includes(index) ? 0 : 1,
    })),
    links: pairs.map(([from, to]) => ({
      from,
      to,
      length: distance(points[from], points[to]),
    })),
  };
}

/** Time is counted in steps, so gravity is the nudge itself. */
export function stepTruss(
  truss: Chain,
  nudge: Vec2,
  stiffness: number,
): void {
  moveChain(truss, nudge, 1);
  relaxChain(truss, stiffness);
}
