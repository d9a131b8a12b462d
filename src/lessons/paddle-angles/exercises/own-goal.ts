import { goalExercise } from '../../../exercises/types.ts';
import { toDegrees } from '../../../physics/math/trig.ts';
import { HALF } from '../bench.ts';
import clipped from '../figures/clipped.ts';

const ALLOWED = 75;

// A shot of exactly 90° goes straight up, whichever way its last digit is rounded.
const isBackwards = (angle: number): boolean => toDegrees(angle) > 90.001;

export default goalExercise({
  title: 'Score an own goal',
  prompt: `A friend says, “I don’t need to fix that. My maximum angle is never more than ${ALLOWED}°, so no shot can go backwards.” Prove them wrong.`,
  figure: clipped,
  start: { offset: 20, widest: 45, fix: false },
  met: ({ angle, widest }) => isBackwards(angle) && widest <= ALLOWED,
  mistakes: [
    {
      applies: ({ fix }) => fix,
      example: { fix: true },
      message: 'With the clamp on, nothing can beat the maximum. Your friend hasn’t got one.',
    },
    {
      applies: ({ widest }) => widest > ALLOWED,
      example: { offset: 48, widest: 80 },
      message: `Your friend’s maximum is ${ALLOWED}° at most. Find the extra angle somewhere else.`,
    },
    {
      applies: ({ offset }) => offset <= HALF,
      example: {},
      message:
        'While the ball’s centre is in front of the face, the scale is at most 1 and your friend is right.',
    },
    {
      applies: ({ offset }) => offset > HALF,
      example: { offset: 45 },
      message: 'That beats the maximum, but a shot goes backwards only when it is past 90°.',
    },
  ],
  hints: [
    'The angle is the scale times the maximum. Make both as large as you may.',
    `The scale must be more than $90 ÷ ${ALLOWED} = 1.2$. What offset does that take?`,
  ],
  answer: { offset: 49, widest: ALLOWED },
  working: [
    'At an offset of 49 the ball barely clips the corner, and the scale is $49 ÷ 40 = 1.225$.',
    'That times 75° is nearly 92°. With a scale of almost 1.25 to be had, any maximum above 72° can go backwards.',
  ],
});
