import { numberExercise } from '../../../exercises/types.ts';
import { arrow, circle, ghost, grid, line, num, pair, spot } from '../../../kit/index.ts';
import { distanceToSegment } from '../../../physics/geometry/segment.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { add, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { peggedBand } from '../../shared/pegboard.ts';

interface Drop {
  readonly ball: Ball;
  readonly a: Vec2;
  readonly b: Vec2;
}

export const PAPER = { x: -1, y: -1, width: 12, height: 9.5 };

const heightOf = ({ ball, a, b }: Drop): number => distanceToSegment(ball.position, a, b);
const gapOf = (drop: Drop): number => heightOf(drop) - drop.ball.radius;
const timeOf = (drop: Drop): number => gapOf(drop) / drop.ball.velocity.y;

export default numberExercise({
  title: 'How long until it touches?',
  generate(random): Drop {
    const [down, seconds] = randomItem(random, [
      [2, 1.5],
      [2, 2],
      [1.5, 2],
    ]);
    const radius = randomItem(random, [0.5, 1, 1.5]);
    const position = vec(randomInteger(random, 2, 3), 2);
    const velocity = vec(randomItem(random, [1, 2.5, 3]), down);
    const level = position.y + down * seconds + radius;
    return { ball: { position, velocity, radius }, a: vec(1, level), b: vec(10, level) };
  },
  prompt: ({ ball, a }) =>
    `A balloon of radius ${num(ball.radius)} is at $${pair(ball.position)}$, with velocity $${pair(ball.velocity)}$. Below it, a horizontal band lies along $y = ${num(a.y)}$. After how many seconds do they first touch?`,
  answer: timeOf,
  unit: 's',
  tolerance: 0.05,
  mistakes: [
    {
      value: (drop) => heightOf(drop) / drop.ball.velocity.y,
      message:
        'That is when its centre would reach the band. Its skin gets there sooner, while the centre is still one radius away.',
    },
    {
      value: (drop) => (gapOf(drop) - drop.ball.radius) / drop.ball.velocity.y,
      message: 'You took off the balloon’s whole width. From centre to skin is only one radius.',
    },
    {
      value: (drop) => gapOf(drop) / drop.ball.velocity.x,
      message:
        'You used the velocity’s first number. Moving sideways brings it no nearer to a horizontal band: the second number does that.',
    },
    {
      value: gapOf,
      message: 'That is how many squares it has to go down. How long will they take?',
    },
  ],
  hints: [
    'How far is the centre from the band now? How far will it be when they touch?',
    'Take the radius from $d$ to find the gap. Then divide by the squares that it moves down each second.',
  ],
  working(drop) {
    const { ball, a } = drop;
    const [d, gap, down] = [heightOf(drop), gapOf(drop), ball.velocity.y].map((each) => num(each));
    return [
      `At the start, $d = ${num(a.y)} − ${num(ball.position.y)} = ${d}$.`,
      `They touch when $d = r$, so the gap to close is $${d} − ${num(ball.radius)} = ${gap}$.`,
      `At ${down} squares down each second, that takes $${gap} ÷ ${down} = ${num(timeOf(drop))}$ seconds.`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: ({ ball: { position, velocity, radius }, a, b }) => [
      grid(1, { axes: true }),
      peggedBand(a, b, { pegRadius: 0.2 }),
      circle(position, radius, { role: 'ball', fill: 0.15 }),
      arrow(position, add(position, velocity), { role: 'velocity' }),
      spot(position, { size: 3 }),
    ],
    solved(drop) {
      const { position, radius } = coast(drop.ball, timeOf(drop));
      return [
        line(drop.ball.position, position, { role: 'muted', dash: 'dotted' }),
        ghost(position, radius),
        spot(position, { size: 3 }),
      ];
    },
  },
});
