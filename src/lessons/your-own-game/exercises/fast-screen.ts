import { numberExercise } from '../../../exercises/types.ts';
import { num } from '../../../kit/index.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';

interface Screens {
  readonly seconds: number;
  readonly hertz: number;
}

const timeOn = ({ seconds, hertz }: Screens): number => (seconds * 60) / hertz;

export default numberExercise<Screens>({
  title: 'A friend’s screen',
  generate: (random) => ({
    seconds: randomInteger(random, 3, 9),
    hertz: randomItem(random, [75, 100, 120, 240]),
  }),
  prompt: ({ seconds, hertz }) =>
    `A game moves its ball by the same amount in every frame. On your 60 Hz screen, the ball takes ${seconds} seconds to reach the paddle. How many seconds does it take on a friend’s ${hertz} Hz screen?`,
  unit: 's',
  answer: timeOn,
  tolerance: 0.02,
  mistakes: [
    {
      value: ({ seconds }) => seconds,
      message: 'That would be true with a fixed step. This game counts frames, and not seconds.',
    },
    {
      value: ({ seconds, hertz }) => (seconds * hertz) / 60,
      message: 'More frames in each second get the ball there sooner, so the time must be shorter.',
    },
    {
      value: ({ seconds }) => seconds * 60,
      message:
        'That is the number of frames. How long does your friend’s screen take to show them?',
    },
  ],
  hints: [
    'The journey takes the same number of frames on both screens.',
    'Count the frames on your screen, and divide by the frames that your friend sees in a second.',
  ],
  working: (given) => [
    `The journey takes $${given.seconds} × 60 = ${given.seconds * 60}$ frames on any screen.`,
    `At ${given.hertz} Hz, those last $${given.seconds * 60} ÷ ${given.hertz} = ${num(timeOn(given))}$ seconds.`,
  ],
});
