import { goalExercise } from '../../../exercises/types.ts';
import { dot, type Vec2 } from '../../../physics/math/vector.ts';
import pegHit from '../figures/peg-hit.ts';

/** The dot product of two unit vectors that are 5° from a right angle. */
const SLACK = 0.0872;

const onPeg = (normal: Vec2): boolean => normal.x > 1e-6;

export default goalExercise({
  title: 'Turn the corner',
  prompt:
    'Hit the peg so that the true bounce, in the second picture, turns the balloon through a right angle, give or take 5°. Where does the normal point when you succeed?',
  figure: pegHit,
  start: { aside: 0.3, heading: 90 },
  met: ({ v, right, normal }) => onPeg(normal) && Math.abs(dot(v, right)) <= SLACK,
  mistakes: [
    {
      applies: ({ normal }) => !onPeg(normal),
      example: { aside: -0.7, heading: 60 },
      message: 'That hit is on the band’s side. Move the aim until the balloon meets the peg.',
    },
    {
      applies: ({ v, right }) => dot(v, right) < 0,
      example: {},
      message:
        'It turns by more than a right angle, because the hit is too square. Aim further from the peg.',
    },
    {
      applies: ({ v, right }) => dot(v, right) > 0,
      example: { aside: 0.74 },
      message:
        'It turns by less than a right angle, because it only grazes the peg. Aim a little closer.',
    },
  ],
  hints: [
    'A peg is the same from every side, so the heading turns the whole bounce round without changing its shape. Try the aim.',
    'The normal lies halfway between the way in and the way out. What is half of a right angle?',
  ],
  answer: { aside: 0.56 },
  working: [
    'The normal splits the corner in two, so it must lie at 45° to the balloon’s path.',
    'That takes an aim of about 0.56, which is seven tenths of the radius. The heading makes no difference, so long as the balloon meets the peg first.',
  ],
});
