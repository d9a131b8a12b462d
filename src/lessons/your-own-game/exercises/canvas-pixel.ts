import { numberExercise } from '../../../exercises/types.ts';
import { num } from '../../../kit/index.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { CANVAS } from '../scene.ts';

interface Touch {
  readonly left: number;
  readonly shown: number;
  readonly x: number;
}

const onCanvas = ({ left, shown, x }: Touch): number => ((x - left) * CANVAS.width) / shown;

export default numberExercise<Touch>({
  title: 'Under the finger',
  generate: (random) => ({
    left: 10 * randomInteger(random, 2, 6),
    shown: randomItem(random, [256, 320, 400]),
    x: 10 * randomInteger(random, 12, 26),
  }),
  prompt: ({ left, shown, x }) =>
    `A canvas of 640 pixels is shown ${shown} page pixels wide, with its left edge at page $x = ${left}$. A finger lands at page $x = ${x}$. What is its $x$ in canvas pixels?`,
  answer: onCanvas,
  tolerance: 0.5,
  mistakes: [
    {
      value: ({ left, x }) => x - left,
      message: 'That is the distance from the canvas’s edge in page pixels. Now scale it.',
    },
    {
      value: (touch) => onCanvas({ ...touch, left: 0 }),
      message: 'The canvas doesn’t start at the edge of the page. Subtract before you scale.',
    },
    {
      value: (touch) => onCanvas({ ...touch, left: 0 }) - touch.left,
      message: 'You scaled first. The edge is in page pixels, so subtract it before you scale.',
    },
    {
      value: ({ left, shown, x }) => ((x - left) * shown) / CANVAS.width,
      message:
        'The scale is upside down. The canvas is shrunk, so a page pixel is worth more than one of its own.',
    },
  ],
  hints: [
    'How far is the finger from the canvas’s left edge?',
    'Multiply that by 640, and divide by the shown width.',
  ],
  working: (touch) => [
    `The finger is $${touch.x} − ${touch.left} = ${touch.x - touch.left}$ page pixels from the edge.`,
    `That is $${touch.x - touch.left} × 640 ÷ ${touch.shown} = ${num(onCanvas(touch))}$ canvas pixels.`,
  ],
});
