import { numberExercise } from '../../../exercises/types.ts';
import { endlessLine, grid, line, num, operand, pair } from '../../../kit/index.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { randomInteger, randomItem, type Random } from '../../../physics/math/random.ts';
import {
  cross,
  dot,
  length,
  normalize,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { GUIDE, namedArrow, SHADOW } from '../arrows.ts';

type Arrows = Record<'a' | 'b', Vec2>;

const shadowOf = ({ a, b }: Arrows): number => dot(a, normalize(b));

/** Ground of length 5 keeps the arithmetic kind, and the arrows stay well apart. */
function anyArrows(random: Random): Arrows {
  const b = randomItem(random, [vec(4, 3), vec(4, -3), vec(-4, 3), vec(-4, -3)]);
  const a = vec(randomInteger(random, -5, 5), randomInteger(random, -3, 3));
  const clear = a.x * a.y !== 0 && Math.abs(dot(a, b)) > 7 && Math.abs(cross(a, b)) > 9;
  return clear ? { a, b } : anyArrows(random);
}

export default numberExercise({
  title: 'How long a shadow?',
  generate: anyArrows,
  prompt: ({ a, b }) =>
    `With $y$ down, $a = ${pair(a)}$ and $b = ${pair(b)}$. What shadow does $a$ cast on the line of $b$? Count it as negative if it points the opposite way to $b$.`,
  answer: shadowOf,
  tolerance: 0.05,
  mistakes: [
    {
      value: ({ a, b }) => dot(a, b),
      message:
        'That is the dot product, which is the shadow times the length of $b$. One step to go.',
    },
    {
      value: ({ a, b }) => shadowOf({ a: b, b: a }),
      message:
        'That is the shadow of $b$ on $a$. Divide by the length of the arrow that lies on the ground.',
    },
    {
      value: ({ a, b }) => dot(a, b) / dot(b, b),
      message: 'You divided by the length of $b$ squared. Pythagoras ends with a square root.',
    },
    {
      value: ({ a, b }) => (a.x * b.y + a.y * b.x) / length(b),
      message: 'The components have swapped partners. Multiply $x$ by $x$, and $y$ by $y$.',
    },
  ],
  hints: [
    'The dot product is the shadow times the length of $b$, and you can work out two of those three.',
    'Find $a_x b_x + a_y b_y$, minding the signs, and divide it by $|b|$.',
  ],
  working: ({ a, b }) => [
    `$a · b = ${num(a.x)} × ${operand(b.x)} + ${operand(a.y)} × ${operand(b.y)} = ${num(dot(a, b))}$.`,
    `$|b| = ${num(length(b))}$, so the shadow is $${num(dot(a, b))} ÷ ${num(length(b))} = ${num(shadowOf({ a, b }))}$.`,
  ],
  sketch: {
    view: { x: -6.4, y: -4.4, width: 12.8, height: 8.8 },
    draw: ({ a, b }) => [
      grid(1, { axes: true }),
      endlessLine(ZERO, b, { role: 'surface', width: 1, opacity: 0.6 }),
      namedArrow('a', a),
      namedArrow('b', b, vec(0, b.y)),
    ],
    solved: ({ a, b }) => [
      line(ZERO, footOnLine(a, ZERO, b), SHADOW),
      line(a, footOnLine(a, ZERO, b), GUIDE),
    ],
  },
});
