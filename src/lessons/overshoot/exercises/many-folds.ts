import { numberExercise } from '../../../exercises/types.ts';
import { num, operand } from '../../../kit/index.ts';
import { foldBetween, type AxisMotion } from '../../../physics/collision/walls.ts';
import { foldOnlyOnce } from '../../../physics/flawed/wall-bounce.ts';
import { randomInteger } from '../../../physics/math/random.ts';
import { clamp } from '../../../physics/math/scalar.ts';

const RADIUS = 10;

type Shot = Record<'width' | 'x' | 'speed', number>;

const endOf = ({ x, speed }: Shot): AxisMotion => ({ position: x + speed, velocity: speed });
const limitsOf = ({ width }: Shot): [number, number] => [RADIUS, width - RADIUS];

function foldsFrom(motion: AxisMotion, low: number, high: number): string[] {
  const { position } = motion;
  const contact = clamp(position, low, high);
  if (contact === position) return [];
  const next = foldOnlyOnce(motion, low, high);
  return [
    `Fold at ${contact}: $${num(position)} + 2 × ${operand(contact - position)} = ${num(next.position)}$.`,
    ...foldsFrom(next, low, high),
  ];
}

export default numberExercise({
  title: 'There and back, and there again',
  generate(random): Shot {
    const width = 10 * randomInteger(random, 8, 12);
    const x = 10 * randomInteger(random, 2, 5);
    const room = width - 2 * RADIUS;
    // Long enough for three folds, and too short for a fourth.
    return { width, x, speed: width - RADIUS - x + 2 * room + 5 * randomInteger(random, 1, 9) };
  },
  prompt: ({ width, x, speed }) =>
    `Walls stand at $x = 0$ and $x = ${width}$. A ball of radius ${RADIUS} starts at $x = ${x}$, moving right at ${speed} pixels a frame. Its bounces are perfect. What is its $x$ one frame later?`,
  answer: (shot) => foldBetween(endOf(shot), ...limitsOf(shot)).position,
  tolerance: 0.1,
  mistakes: [
    {
      value: (shot) => foldOnlyOnce(endOf(shot), ...limitsOf(shot)).position,
      message: 'That is one fold, and it leaves the ball beyond the left wall. Keep folding.',
    },
    {
      value: (shot) =>
        foldOnlyOnce(foldOnlyOnce(endOf(shot), ...limitsOf(shot)), ...limitsOf(shot)).position,
      message: 'That is two folds. Is the whole ball inside the box yet?',
    },
    {
      value: (shot) => foldBetween(endOf(shot), 0, shot.width).position,
      message: 'You folded at the walls themselves. The centre turns one radius short of each.',
    },
  ],
  hints: [
    'First find the two limits for the centre, and where the step would end with no walls.',
    'Fold at whichever limit the ball is beyond, and look again. It takes three folds.',
  ],
  working: (shot) => [
    `The centre must stay between ${limitsOf(shot).join(' and ')}. The step ends at ${endOf(shot).position}.`,
    ...foldsFrom(endOf(shot), ...limitsOf(shot)),
  ],
});
