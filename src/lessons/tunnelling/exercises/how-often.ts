import { numberExercise } from '../../../exercises/types.ts';
import { num } from '../../../kit/index.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';

const percentBeyond = (safe: number, step: number): number => 100 * (1 - safe / step);

export default numberExercise({
  title: 'How many get through?',
  generate(random) {
    const radius = randomInteger(random, 3, 6);
    const thickness = randomItem(random, [2, 4, 6]);
    const step = randomItem(random, [20, 25, 40, 50]);
    return { radius, thickness, step, reach: radius + thickness / 2 };
  },
  prompt: ({ radius, thickness, step }) =>
    `A game moves, then looks, 60 times a second. Balls of radius ${radius} are fired straight at a wall ${thickness} thick, from all sorts of distances, at ${60 * step} pixels a second. What percentage end up on the far side?`,
  answer: ({ reach, step }) => percentBeyond(reach, step),
  unit: '%',
  tolerance: 0.5,
  mistakes: [
    {
      value: ({ reach, step }) => percentBeyond(2 * reach, step),
      message:
        'Those are the ones that are never seen. A ball that lands in the far half of the strip gets through too.',
    },
    {
      value: ({ reach, step }) => 100 - percentBeyond(reach, step),
      message: 'That is the percentage that are caught. The rest get through.',
    },
    {
      value: ({ radius, thickness, step }) => percentBeyond(radius + thickness, step),
      message: 'The reach starts at the wall’s middle line, so only half the thickness counts.',
    },
    {
      value: ({ radius, step }) => percentBeyond(radius, step),
      message: 'The wall helps a little too. Add half its thickness to the ball’s radius.',
    },
    {
      value: ({ reach, step }) => percentBeyond(reach, 60 * step),
      message: 'You used the distance in a whole second. One step is a sixtieth of that.',
    },
  ],
  hints: [
    'Find two lengths first: one step, and the reach.',
    'A ball is caught only if it lands in the near half of the strip, which is one reach wide. What fraction of a step is that?',
  ],
  working: ({ radius, thickness, step, reach }) => [
    `A step is $${60 * step} ÷ 60 = ${step}$ pixels, and the reach is $${radius} + ${thickness} ÷ 2 = ${reach}$.`,
    `So ${reach} in every ${step} are caught, and $1 − ${reach} ÷ ${step} = ${num(percentBeyond(reach, step) / 100, 3)}$ of them get through: ${num(percentBeyond(reach, step))}%.`,
  ],
});
