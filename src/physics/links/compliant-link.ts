import {
  advance,
  length,
  normalize,
  subtract,
} from '../math/vector.ts';
import type { ChainJoint } from './chain.ts';

export interface CompliantLink {
  readonly length: number;
  /** Stretch for each unit of force: 0 is rigid. */
  readonly compliance: number;
  /** The pull so far. Set it to 0 at the start of every step. */
  total: number;
}

/** One pass of XPBD: pull until the stretch matches the force. */
export function solveCompliantLink(
  a: ChainJoint,
  b: ChainJoint,
  link: CompliantLink,
  dt: number,
): void {
  const w = a.inverseMass + b.inverseMass;
  if (w === 0) return;
  const gap = subtract(b.position, a.position);
  const along = normalize(gap, { x: 1, y: 0 });
  const error = length(gap) - link.length;
  const give = link.compliance / (dt * dt);
  const pull = (error - give * link.total) / (w + give);
  link.total += pull;
  a.position = advance(a.position, along, pull * a.inverseMass);
  b.position = advance(b.position, along, -pull * b.inverseMass);
}
