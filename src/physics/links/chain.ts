import { pointAlong } from '../geometry/segment.ts';
import type { Vec2 } from '../math/vector.ts';
import { verletStep } from '../motion/verlet.ts';
import { solveLink } from './link.ts';

export interface ChainJoint {
  position: Vec2;
  previous: Vec2;
  /** 1 ÷ mass, or 0 for a pin. */
  readonly inverseMass: number;
}

export interface ChainLink {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/** Joints, and links that name them by index. It needn't be a single strand. */
export interface Chain {
  readonly joints: readonly ChainJoint[];
  readonly links: readonly ChainLink[];
}

/** A strand at rest through `points`, with links of one length. */
export function chainThrough(
  points: readonly Vec2[],
  length: number,
  inverseMassOf: (joint: number) => number,
): Chain {
  return {
    joints: points.map((position, joint) => ({
      position,
      previous: position,
      inverseMass: inverseMassOf(joint),
    })),
    links: points
      .slice(1)
      .map((_, from) => ({ from, to: from + 1, length })),
  };
}

/** One pass: each link in turn puts itself right. */
export function relaxChain(
  { joints, links }: Chain,
  stiffness = 1,
): void {
  for (const { from, to, length } of links) {
    const [a, b] = [joints[from], joints[to]];
    [a.position, b.position] = solveLink(
      a.position,
      b.position,
      length,
      {
        stiffness,
        inverseMassA: a.inverseMass,
        inverseMassB: b.inverseMass,
      },
    );
  }
}

/** Moves every free joint as though it had no links. */
export function moveChain(
  { joints }: Chain,
  gravity: Vec2,
  dt: number,
): void {
  for (const joint of joints) {
    if (joint.inverseMass === 0) continue;
    const { position, previous } = joint;
    joint.position = verletStep(position, previous, gravity, dt);
    joint.previous = position;
  }
}

/** Move first, and mend the links afterwards. */
export function stepChain(
  chain: Chain,
  gravity: Vec2,
  dt: number,
  { substeps = 1, passes = 1, stiffness = 1 } = {},
): void {
  for (let substep = 0; substep < substeps; substep++) {
    moveChain(chain, gravity, dt / substeps);
    for (let pass = 0; pass < passes; pass++)
      relaxChain(chain, stiffness);
  }
}

/** Takes a share off every joint's velocity. */
export function dampChain({ joints }: Chain, share: number): void {
  for (const joint of joints)
    joint.previous = pointAlong(joint.previous, joint.position, share);
}
