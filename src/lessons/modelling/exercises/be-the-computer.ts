import { predictExercise } from '../../../exercises/types.ts';
import {
  arrow,
  balloon,
  fixed,
  grid,
  label,
  num,
  operand,
  pair,
  spot,
} from '../../../kit/index.ts';
import { advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { BOARD } from '../../shared/pegboard.ts';

const RADIUS = 0.6;
const SECONDS = 2;

type Flight = Record<'position' | 'velocity', Vec2>;

const after = (seconds: number, { position, velocity }: Flight): Vec2 =>
  advance(position, velocity, seconds);

export default predictExercise({
  title: 'Be the computer',
  prompt:
    'This time there is no arrow, only the numbers. Drag the dashed ghost to where the balloon will be in two seconds. Remember that $y$ counts downwards.',
  ...BOARD,
  setups: [
    { position: vec(2, 3), velocity: vec(3, 1) },
    { position: vec(3, 5), velocity: vec(2, -1) },
    { position: vec(8, 2), velocity: vec(-3, 2) },
    { position: vec(7, 6), velocity: vec(-1, -2) },
  ] satisfies Flight[],
  guess: () => ({ start: vec(9, 7), radius: RADIUS }),
  truth: (flight) => after(SECONDS, flight),
  tolerance: 0.72,
  draw(flight, progress) {
    const { position, velocity } = flight;
    const now = SECONDS * progress;
    const caption = { side: velocity.y > 0 ? 'above' : 'below', gap: 0, bold: true } as const;
    const beside = vec(position.x, position.y + (velocity.y > 0 ? -1.4 : 1.3) * RADIUS);
    const [first, second] = velocity.y > 0 ? [-19, 0] : [18, 37];
    return [
      grid(1, { axes: true }),
      balloon(after(now, flight), RADIUS),
      [0, 1].map(
        (from) =>
          now > from &&
          arrow(after(from, flight), after(Math.min(now, from + 1), flight), { role: 'velocity' }),
      ),
      spot(position, { size: 3 }),
      now > 0 && label(vec(5, -0.6), `after ${fixed(now)} s`, { side: 'center', size: 16 }),
      label(beside, `position ${pair(position)}`, {
        ...caption,
        role: 'ball',
        offset: vec(0, first),
      }),
      label(beside, `velocity ${pair(velocity)}`, {
        ...caption,
        role: 'velocity',
        offset: vec(0, second),
      }),
    ];
  },
  describe: ({ position, velocity }) =>
    `A balloon has position ${pair(position)} and velocity ${pair(velocity)}.`,
  mistakes: [
    {
      at: (flight) => after(1, flight),
      message: 'That is where it is after one second. In the next, it makes the same move again.',
    },
    {
      at: ({ position, velocity }) => advance(position, vec(velocity.x, -velocity.y), SECONDS),
      message:
        'That would be right in a maths book. On a screen, a positive $y$ goes down and a negative one goes up.',
    },
    {
      at: ({ velocity }) => advance(vec(0, 0), velocity, SECONDS),
      message:
        'You made the right move, but from (0, 0). Start counting from where the balloon is.',
    },
  ],
  hints: [
    'The velocity is one second’s move. Its first number is squares to the right, and its second is squares down. A minus sign means the other way.',
    'Start at the balloon’s centre and count out that move. Then count it out again.',
  ],
  working(flight) {
    const { position, velocity } = flight;
    const end = after(SECONDS, flight);
    const sum = (axis: 'x' | 'y'): string =>
      `$${num(position[axis])} + ${SECONDS} × ${operand(velocity[axis])} = ${num(end[axis])}$`;
    return [`Sideways: ${sum('x')}.`, `Down: ${sum('y')}.`, `The balloon ends at ${pair(end)}.`];
  },
});
