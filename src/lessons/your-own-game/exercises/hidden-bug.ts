import { goalExercise } from '../../../exercises/types.ts';
import { vec } from '../../../physics/math/vector.ts';
import pagePixels from '../figures/page-pixels.ts';
import { CANVAS } from '../scene.ts';

export default goalExercise({
  title: 'It works on my computer',
  prompt:
    'A programmer chose “Subtract”, forgot to scale, and saw nothing wrong. Show how: keep that rule, and make the paddle follow the pointer exactly, wherever the pointer goes.',
  figure: pagePixels,
  start: { rule: 'shifted', shown: 400, press: vec(400, 170) },
  met: ({ rule, shown }) => rule === 'shifted' && shown === CANVAS.width,
  mistakes: [
    {
      applies: ({ rule }) => rule !== 'shifted',
      example: { rule: 'scaled' },
      message: 'Keep the rule on “Subtract”. The task is to hide the bug, and not to fix it.',
    },
    {
      applies: ({ miss }) => miss === 0,
      example: { press: vec(160, 170) },
      message: 'It is right at this one place. Move the pointer to the right, and the error grows.',
    },
    {
      applies: ({ miss }) => miss !== 0,
      example: { shown: 700 },
      message:
        'The paddle still misses. A page pixel and a canvas pixel are not yet the same size.',
    },
  ],
  hints: [
    'The missing step multiplies by 640 and divides by the shown width.',
    'Multiplying by 1 changes nothing. Which width makes that happen?',
  ],
  answer: { shown: CANVAS.width },
  working: [
    'Show the canvas 640 pixels wide. The scale is then 1, so forgetting it does no harm.',
    'A laptop shows it at just that size, so this bug waits for the first player with a phone.',
  ],
});
