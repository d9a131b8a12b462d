// Links and joints as this lesson's diagrams draw them.
import { strainStyle } from '../../kit/draw/world-shapes.ts';
import { ball, line, peg, type Drawing } from '../../kit/index.ts';
import type { Chain } from '../../physics/links/chain.ts';
import { strainOf } from '../../physics/links/link.ts';
import { distance, type Vec2 } from '../../physics/math/vector.ts';

export const positionsOf = ({ joints }: Chain): Vec2[] => joints.map(({ position }) => position);

/** How much too long each link is. */
export function errorsOf({ joints, links }: Chain): number[] {
  return links.map(
    ({ from, to, length }) => distance(joints[from].position, joints[to].position) - length,
  );
}

/** Blue at its length, and purple by the time it is stretched by `fullStrain`. */
export function strainedLink(a: Vec2, b: Vec2, length: number, fullStrain = 0.25): Drawing {
  return line(a, b, {
    ...strainStyle(strainOf(distance(a, b), length) / fullStrain, 6),
    term: 'link',
  });
}

export function chainShapes(
  { joints, links }: Chain,
  radius: number,
  fullStrain?: number,
): Drawing {
  return [
    links.map(({ from, to, length }) =>
      strainedLink(joints[from].position, joints[to].position, length, fullStrain),
    ),
    joints.map(({ position, inverseMass }) =>
      inverseMass === 0
        ? peg(position, 1.3 * radius, { term: 'pin' })
        : ball(position, radius, { term: 'joint' }),
    ),
  ];
}
