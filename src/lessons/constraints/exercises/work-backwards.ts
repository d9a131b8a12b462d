import { goalExercise } from '../../../exercises/types.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { distance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import oneLink from '../figures/one-link.ts';

const TARGETS = [vec(0, 2), vec(4, 2)];
const NEAR = 0.15;

const landed = (ends: Vec2[]): boolean =>
  ends.every((end, index) => distance(end, TARGETS[index]) <= NEAR);
const centred = (a: Vec2, b: Vec2): boolean =>
  distance(pointAlong(a, b, 0.5), pointAlong(TARGETS[0], TARGETS[1], 0.5)) <= NEAR;

export default goalExercise({
  title: 'Work backwards',
  prompt:
    'Place the joints no more than 2 squares apart, so that the link sends $x_1$ to $(0, 2)$ and $x_2$ to $(4, 2)$. Here $y$ points down. Can you find more than one way?',
  figure: oneLink,
  met: ({ after, apart }) => landed(after) && apart <= 2.05,
  mistakes: [
    {
      applies: ({ after }) => landed(after),
      example: { x1: vec(-1, 2), x2: vec(5, 2) },
      message: 'They land in the right places, but start more than 2 apart. A link can push, too.',
    },
    {
      applies: ({ x1, x2 }) => centred(x1, x2),
      example: { x1: vec(2, 1), x2: vec(2, 3) },
      message:
        'The middle is right, but the direction isn’t. A link slides its joints along their line, and never turns it.',
    },
    {
      applies: ({ apart }) => apart <= 2.05,
      example: { x1: vec(0, 2), x2: vec(2, 2) },
      message:
        'Both joints move, by the same amount and in opposite directions. Which point does that leave where it was?',
    },
  ],
  hints: [
    'A correction changes neither the direction from $x_1$ to $x_2$ nor the point halfway between them.',
    'Put the joints at the same height, the same distance to the left and right of $(2, 2)$.',
  ],
  answer: { x1: vec(1, 2), x2: vec(3, 2) },
  working: [
    'The two moves are equal and opposite, so the midpoint must already be $(2, 2)$. They are along the line between the joints, so that line must already be horizontal.',
    '$(1, 2)$ and $(3, 2)$ will do, and so will $(1.5, 2)$ and $(2.5, 2)$. The link forgets how wrong it was.',
  ],
});
