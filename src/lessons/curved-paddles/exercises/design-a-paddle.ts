import { goalExercise } from '../../../exercises/types.ts';
import { roundTo } from '../../../kit/index.ts';
import tips from '../figures/tips.ts';

export default goalExercise({
  title: 'Design a paddle',
  prompt:
    'Make a paddle that is at least 100 high from end to end, and whose widest shot is 60°, to within half a degree. The cuts are measured from the middle. Can you work out the settings before you touch a slider?',
  figure: tips,
  start: { arcRadius: 70, cut: 30 },
  // Judged as the readout shows it.
  met: ({ cut, out }) => cut >= 50 && Math.abs(roundTo(out, 0.1) - 60) <= 0.5,
  mistakes: [
    {
      applies: ({ tilt }) => Math.abs(tilt - 60) <= 2,
      example: { arcRadius: 69, cut: 60 },
      message: 'That is a tilt of about 60°, and a horizontal ball leaves at twice the tilt.',
    },
    {
      applies: ({ cut }) => cut < 50,
      example: { arcRadius: 70, cut: 35 },
      message: 'The paddle is too short. It is cut on both sides, so its height is twice the cut.',
    },
    {
      applies: ({ out }) => out > 60,
      example: { cut: 50 },
      message: 'It is tall enough, but the fan is too wide. A larger circle has a gentler curve.',
    },
    {
      applies: ({ out }) => out < 60,
      example: { arcRadius: 160, cut: 50 },
      message: 'It is tall enough, but the fan is too narrow. Try a smaller circle.',
    },
  ],
  hints: [
    'What tilt sends a horizontal ball off at 60°?',
    'The sine of 30° is ½, and the sine of the tilt is the offset divided by $R$.',
  ],
  answer: { arcRadius: 100, cut: 50 },
  working: [
    'A shot of 60° needs a tilt of 30°, whose sine is ½. So the cut must be at half the radius.',
    'A height of 100 puts the cut at 50, and then $R = 100$. Any paddle as high as its radius has the same fan.',
  ],
});
