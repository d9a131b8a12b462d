import { solveLink } from './link.ts';
import { distance, type Vec2 } from './vector.ts';
import { verletStep } from './verlet.ts';

export interface Truss {
  joints: { position: Vec2; previous: Vec2; inverseMass: number }[];
  links: { from: number; to: number; length: number }[];
}

/** A truss at rest, each link as long as its joints are apart. */
export function trussOf(
  points: readonly Vec2[],
  pairs: readonly (readonly number[])[],
  pins: readonly number[],
): Truss {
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

/** One pass over the links. */
export function relaxTruss(
  { joints, links }: Truss,
  stiffness: number,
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

/** Time is counted in steps, so gravity is the nudge itself. */
export function stepTruss(
  truss: Truss,
  nudge: Vec2,
  stiffness: number,
): void {
  for (const joint of truss.joints) {
    if (joint.inverseMass === 0) continue;
    const { position, previous } = joint;
    joint.position = verletStep(position, previous, nudge, 1);
    joint.previous = position;
  }
  relaxTruss(truss, stiffness);
}
