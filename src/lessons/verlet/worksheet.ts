import { problem } from '../../exercises/types.ts';
import { arrow, label, num, pair, polyline, spot } from '../../kit/index.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { add, subtract, vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import { verletStep } from '../../physics/motion/verlet.ts';
import stepBefore from './exercises/step-before.ts';
import { movesOf, onwards, twoPositions, type Flight } from './exercises/three-steps-on.ts';

const PAPER = { x: -1, y: -1, width: 13, height: 10, yUp: true };

const plotIt = problem({
  generate(random): Flight {
    const previous = vec(randomInteger(random, 1, 3), randomInteger(random, 1, 2));
    const move = vec(2, randomInteger(random, 2, 3));
    return { previous, current: add(previous, move), nudge: vec(0, -1) };
  },
  prompt: ({ previous, current, nudge }) =>
    `A ball was at $${pair(previous)}$ and is now at $${pair(current)}$. The nudge in every step is $${pair(nudge)}$. Plot its next three positions.`,
  working: movesOf,
  sketch: {
    view: PAPER,
    draw: ({ previous, current }) => twoPositions(previous, current),
    solved: (flight) => [
      polyline(onwards(flight), { dash: 'dashed', width: 1.5 }),
      onwards(flight).map((at) => spot(at, { size: 4 })),
    ],
  },
});

type Lift = Record<'previous' | 'current' | 'lift', Vec2>;

function afterLift({
  previous,
  current,
  lift,
}: Lift): Record<'lifted' | 'thrown' | 'carried', Vec2> {
  const lifted = add(current, lift);
  return {
    lifted,
    thrown: verletStep(lifted, previous, ZERO, 1),
    carried: verletStep(lifted, add(previous, lift), ZERO, 1),
  };
}

const liftIt = problem({
  generate(random): Lift {
    const previous = vec(randomInteger(random, 1, 2), randomInteger(random, 1, 2));
    return {
      previous,
      current: add(previous, vec(randomInteger(random, 3, 4), 0)),
      lift: vec(0, randomInteger(random, 2, 3)),
    };
  },
  prompt: (given) =>
    `No force acts on this ball. A program lifts it from $${pair(given.current)}$ to $${pair(afterLift(given).lifted)}$, but leaves its previous position at $${pair(given.previous)}$. Mark where it goes next, A. Then mark where it would go, B, had both positions been lifted.`,
  working(given) {
    const { lifted, thrown, carried } = afterLift(given);
    return [
      `The last move now seems to be ${pair(subtract(lifted, given.previous))}, so A is ${pair(thrown)}. The lift has thrown the ball.`,
      `Lifting both leaves the move as ${pair(subtract(given.current, given.previous))}, so B is ${pair(carried)}.`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: ({ previous, current }) => twoPositions(previous, current),
    solved(given) {
      const { lifted, thrown, carried } = afterLift(given);
      return [
        polyline([given.previous, lifted], { dash: 'dashed', width: 1.5 }),
        spot(lifted, { size: 4 }),
        [thrown, carried].map((to, index) => [
          arrow(lifted, to, { width: 1.5 }),
          label(to, 'AB'[index], { side: 'right' }),
        ]),
      ];
    },
  },
});

const newScreen = problem({
  generate: (random) => ({
    move: randomInteger(random, 2, 9),
    rate: randomItem(random, [30, 90, 120]),
  }),
  prompt: ({ move, rate }) =>
    `A puck slides ${move} px in each step, at 60 steps a second. In mid-slide the game changes to ${rate} steps a second, and changes nothing else. Find its speed before and after. How far behind should its previous position be put, to keep its speed?`,
  working: ({ move, rate }) => [
    `The move is copied whatever the step, so ${move * 60} px/s becomes ${move * rate} px/s.`,
    `To keep its speed, the last move must be $${move * 60} ÷ ${rate} = ${num((move * 60) / rate)}$ px.`,
  ],
});

const race = problem({
  generate: (random) => ({ error: 16 * randomInteger(random, 2, 9) }),
  prompt: ({ error }) =>
    `Two methods each make an error of ${error} m in a flight of 100 steps, at one pull a step. One has order 1, and the other order 2. About how many steps does each need to bring the error of the same flight down to ${error / 16} m?`,
  working: () => [
    'The error must shrink 16 times. At order 1 that takes four halvings of the step, and 1,600 steps.',
    'At order 2 each halving divides it by 4, so two halvings will do: 400 steps.',
  ],
});

export const worksheet = [plotIt, liftIt, stepBefore, newScreen, race];
