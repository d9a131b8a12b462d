import { numberExercise } from '../../../exercises/types.ts';
import { num } from '../../../kit/index.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { scale, vec } from '../../../physics/math/vector.ts';
import { verletStart } from '../../../physics/motion/verlet.ts';
import { GRAVITY } from '../throwing.ts';

type Toss = Record<'height' | 'speed' | 'dt', number>;

/** The height one step before the toss, with gravity counted `share` times. */
function before({ height, speed, dt }: Toss, share = 1): number {
  return verletStart(vec(0, height), vec(0, speed), scale(GRAVITY, share), dt).y;
}

export default numberExercise({
  title: 'Invent a past',
  generate: (random): Toss => ({
    height: randomInteger(random, 6, 12),
    speed: randomInteger(random, 3, 8),
    dt: randomItem(random, [0.2, 0.4, 0.5]),
  }),
  prompt: ({ height, speed, dt }) =>
    `From a balcony ${height} m high, you throw a ball straight up at ${speed} m/s. Up is positive, so gravity’s acceleration is ${num(GRAVITY.y)} m/s². With steps of ${dt} s, what previous height makes Verlet’s method exact?`,
  answer: (toss) => before(toss),
  unit: 'm',
  tolerance: 0.02,
  mistakes: [
    {
      value: (toss) => before(toss, 0),
      message:
        'That is the natural guess, and the ball would fall short. It still needs half a nudge.',
    },
    {
      value: (toss) => before(toss, 2),
      message:
        'You added a whole nudge. The velocity was changing all through that step, so it takes only half.',
    },
    {
      value: (toss) => before(toss, -1),
      message:
        'Your half nudge points up. Gravity is negative, so adding it lowers the previous height.',
    },
    {
      value: (toss) => before({ ...toss, speed: -toss.speed }),
      message: 'That is the height one step after the throw. Go backwards along the velocity.',
    },
  ],
  hints: [
    'The ball is rising, so a step ago it would have been lower, by about $v δt$.',
    'Then add half a nudge, $a δt^2/2$, remembering that $a$ is negative.',
  ],
  working(toss) {
    const { height, speed, dt } = toss;
    const halfNudge = before(toss) - before(toss, 0);
    return [
      `Going back along the velocity gives $${height} − ${speed} × ${dt} = ${num(before(toss, 0))}$.`,
      `Half a nudge is $${num(GRAVITY.y)} × ${dt}^2 ÷ 2 = ${num(halfNudge)}$, so the previous height is ${num(before(toss))} m.`,
    ];
  },
});
