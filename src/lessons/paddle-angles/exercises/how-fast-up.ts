import { numberExercise } from '../../../exercises/types.ts';
import { num, operand } from '../../../kit/index.ts';
import { paddleAngle } from '../../../physics/arcade/paddle-angle.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { fromAngle, toDegrees } from '../../../physics/math/trig.ts';
import { degrees } from '../bench.ts';

type Hit = Record<'height' | 'middle' | 'offset' | 'speed', number>;

const angleFor = ({ offset, height }: Hit): number => paddleAngle(offset, height);
const climb = (hit: Hit): number => fromAngle(angleFor(hit), hit.speed).y;

export default numberExercise({
  title: 'How fast does it climb?',
  generate(random): Hit {
    const height = randomItem(random, [60, 100, 120]);
    return {
      height,
      middle: 10 * randomInteger(random, 12, 25),
      offset: (height * randomItem(random, [-4, -3, -2, 2, 3, 4])) / 10,
      speed: 50 * randomInteger(random, 4, 10),
    };
  },
  prompt: ({ height, middle, offset, speed }) =>
    `A steering paddle is ${height} pixels high, its middle is at height ${middle}, and its ends give 45°. A ball doing ${speed} pixels a second hits it with its centre at height ${middle + offset}. Find the upward part of the shot’s velocity, which is negative if it goes down.`,
  answer: climb,
  unit: 'px/s',
  digits: 1,
  tolerance: 1,
  mistakes: [
    {
      value: (hit) => climb({ ...hit, height: 2 * hit.height }),
      message:
        'You divided the offset by the whole height. An end is only half the height from the middle.',
    },
    {
      value: (hit) => fromAngle(angleFor(hit), hit.speed).x,
      message: 'That is the sideways part, from the cosine. The upward part comes from the sine.',
    },
    {
      value: (hit) => -climb(hit),
      message:
        'The size is right, but not the sign. A hit above the middle goes up, and one below goes down.',
    },
    {
      value: (hit) => fromAngle(toDegrees(angleFor(hit)), hit.speed).y,
      message:
        'Your angle is in degrees, but your calculator took it for radians. Switch it to degrees.',
    },
  ],
  hints: [
    'The offset is the height of the ball’s centre minus that of the paddle’s middle.',
    'Divide it by half the paddle’s height and multiply by 45°. Then multiply that angle’s sine by the speed.',
  ],
  working(hit) {
    const { height, middle, offset, speed } = hit;
    const scale = (2 * offset) / height;
    return [
      `The offset is $${middle + offset} − ${middle} = ${num(offset)}$, so the scale is $${num(offset)} ÷ ${height / 2} = ${num(scale)}$.`,
      `The angle is ${operand(scale)} × 45° = ${degrees(angleFor(hit))}.`,
      `The part up is ${speed} × sin(${degrees(angleFor(hit))}) = ${num(climb(hit), 1)}.`,
    ];
  },
});
