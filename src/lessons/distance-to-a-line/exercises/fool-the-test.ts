import { goalExercise } from '../../../exercises/types.ts';
import { distanceToSegment } from '../../../physics/geometry/segment.ts';
import { vec } from '../../../physics/math/vector.ts';
import verdict from '../figures/verdict.ts';

export default goalExercise({
  title: 'Fool the test',
  prompt:
    'Make the test say “touching” while the balloon’s centre is at least 4 squares from every part of the band.',
  figure: verdict,
  start: { a: vec(1, 6), b: vec(3, 5), p: vec(7, 6) },
  met: ({ touching, a, b, p }) => touching && distanceToSegment(p, a, b) >= 4,
  mistakes: [
    {
      applies: ({ touching }) => touching,
      example: { p: vec(2, 5) },
      message:
        'The test says “touching”, but the balloon is still less than 4 squares from the band.',
    },
    {
      applies: ({ a, b, p }) => distanceToSegment(p, a, b) >= 4,
      example: {},
      message: 'It is far enough away, but the test isn’t fooled. Where is $d$ small?',
    },
  ],
  hints: [
    'Watch the far end of the green line as you drag. Does it stay on the band?',
    'Look along the band from $a$ to $b$, and keep going.',
  ],
  answer: { p: vec(9, 2) },
  working: [
    'The formula measures to the whole line through the pegs. Put the balloon on that line, well beyond a peg, and $d$ is 0 however far away it is.',
  ],
});
