import { goalExercise } from '../../../exercises/types.ts';
import { roundTo } from '../../../kit/index.ts';
import methods from '../figures/methods.ts';
import { pullsFor } from '../orbits.ts';

const BUDGET = 100;
const TOLERANCE = 0.01;

export default goalExercise({
  title: 'An orbit on a budget',
  prompt: `Your game can afford ${BUDGET} pulls a lap. Spend them so that the energy never strays more than ${TOLERANCE} from −0.5, at any moment of the twelve laps.`,
  figure: methods,
  start: { method: 'rk4', steps: 40 },
  // Judged as the readout shows it.
  met: ({ method, steps, stray }) =>
    pullsFor(method, steps) <= BUDGET && roundTo(stray, 0.001) <= TOLERANCE,
  mistakes: [
    {
      applies: ({ method, steps }) => pullsFor(method, steps) > BUDGET,
      example: {},
      message:
        'That is over the budget. Watch the pulls a lap, which aren’t always the same as the steps.',
    },
    {
      applies: ({ method }) => method === 'rk4',
      example: { steps: 25 },
      message: 'At four pulls a step, RK4 can afford only long steps, and its energy leaks away.',
    },
    {
      applies: ({ method }) => method === 'euler',
      example: { method: 'euler' },
      message:
        'Euler’s method gains energy on every lap, and no step that you can afford will hide it.',
    },
    {
      applies: ({ stray }) => stray > TOLERANCE,
      example: { method: 'semi', steps: 100 },
      message:
        'The energy keeps coming back, but it swings too far each time the planet passes the star.',
    },
  ],
  hints: [
    'Three of the methods get a step for every pull. Which of them has the smallest swing?',
    'Shorter steps make a smaller swing, so spend nearly all that you have.',
  ],
  answer: { method: 'verlet', steps: 96 },
  working: [
    'Verlet’s method at 75 to 100 steps a lap does it. For the same cost RK4 gets only 25 steps, too few to follow the sharp turn round the star.',
  ],
});
