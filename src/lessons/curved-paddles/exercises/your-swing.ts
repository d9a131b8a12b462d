import { numberExercise } from '../../../exercises/types.ts';
import { reflectOffMoving } from '../../../physics/collision/reflect.ts';
import { randomInteger } from '../../../physics/math/random.ts';
import { vec } from '../../../physics/math/vector.ts';
import { FORWARD } from '../bench.ts';

type Stroke = Record<'arriving' | 'retreat', number>;

const speedAfter = (arriving: number, swing: number): number =>
  reflectOffMoving(vec(-arriving, 0), FORWARD, vec(swing, 0)).x;
const leaving = ({ arriving, retreat }: Stroke): number => speedAfter(arriving, -retreat);

export default numberExercise({
  title: 'A drop shot',
  generate: (random): Stroke => ({
    arriving: randomInteger(random, 11, 20),
    retreat: randomInteger(random, 2, 5),
  }),
  prompt: ({ arriving, retreat }) =>
    `A horizontal ball at speed ${arriving} hits the middle of a paddle that is being drawn back, away from it, at a steady ${retreat}. Seen from the ground, how fast does the ball leave?`,
  answer: leaving,
  tolerance: 0.1,
  mistakes: [
    {
      value: ({ arriving, retreat }) => arriving - retreat,
      message:
        'That is its speed as the paddle sees it. The paddle is still going backwards, so step off it and allow for that too.',
    },
    {
      value: ({ arriving, retreat }) => speedAfter(arriving, retreat),
      message: 'That is for a paddle swung towards the ball. This one is running away from it.',
    },
    {
      value: ({ arriving }) => arriving,
      message:
        'The speed is kept only as the paddle sees it. From the ground, a moving paddle can give energy or take it.',
    },
  ],
  hints: [
    'Ride with the paddle. How fast is the ball catching you up?',
    'It leaves you at that same speed. But you are moving backwards, so it covers the ground more slowly.',
  ],
  working(stroke) {
    const { arriving, retreat } = stroke;
    const relative = arriving - retreat;
    return [
      `Seen from the paddle, the ball arrives at $${arriving} − ${retreat} = ${relative}$, and so leaves at ${relative}.`,
      `The paddle is going the other way at ${retreat}, so from the ground that is $${relative} − ${retreat} = ${leaving(stroke)}$. The arm has taken the missing energy.`,
    ];
  },
});
