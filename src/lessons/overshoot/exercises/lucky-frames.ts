import { goalExercise } from '../../../exercises/types.ts';
import { range } from '../../../kit/index.ts';
import frames from '../figures/frames.ts';

// A shorter slider, so that a finger can pick out each rate.
const figure: typeof frames = {
  ...frames,
  params: { rate: range(7, { label: 'Frames a second', min: 5, max: 20, step: 1 }) },
  cases: {},
};

export default goalExercise({
  title: 'Hide the bug',
  prompt:
    'With fewer than 15 frames a second, make the ball go less than 1 pixel too far. What is special about the rate that you find?',
  figure,
  met: ({ rate, depth }) => rate < 15 && depth < 1,
  mistakes: [
    {
      applies: ({ rate }) => rate >= 15,
      example: { rate: 20 },
      message: 'That is 15 frames or more. It can be done with fewer, if they fall luckily.',
    },
    {
      applies: ({ depth }) => depth >= 1,
      example: { rate: 14 },
      message:
        'The ball still goes a pixel or more too far. One more frame a second isn’t always better, so try the rates on both sides.',
    },
  ],
  hints: [
    'Watch the circles near the corner of the dotted line. You want one to land just after it.',
    'A real ball touches after about 0.45 seconds. Which fraction with a small bottom number is only just more than that?',
  ],
  answer: { rate: 11 },
  working: [
    'A real ball touches after 0.448 seconds. At 11 frames a second, frame 5 comes at $5 ÷ 11 = 0.455$ seconds, only just afterwards.',
    'That is luck, not a cure. At 12 frames a second the ball goes 5 pixels too far.',
  ],
});
