import { numberExercise } from '../../../exercises/types.ts';
import {
  dimension,
  endlessLine,
  grid,
  label,
  num,
  operand,
  pair,
  spot,
  type Drawing,
} from '../../../kit/index.ts';
import { distanceToLine, footOnLine } from '../../../physics/geometry/line.ts';
import { randomInteger, randomItem, type Random } from '../../../physics/math/random.ts';
import {
  add,
  cross,
  distance,
  dot,
  subtract,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { peggedBand } from '../../shared/pegboard.ts';

export type Board = Record<'a' | 'b' | 'p', Vec2>;

export const PAPER = { x: -1, y: -1, width: 12, height: 9.5 };

/** Bands of length 5, so that the arithmetic stays kind. */
export function anyBoard(random: Random): Board {
  const along = randomItem(random, [vec(4, 3), vec(3, 4), vec(4, -3), vec(3, -4)]);
  const a = vec(randomInteger(random, 1, 4), randomInteger(random, 1, 3) + Math.max(0, -along.y));
  const b = add(a, along);
  const p = vec(randomInteger(random, 1, 9), randomInteger(random, 1, 7));
  return distanceToLine(p, a, b) < 1.5 ? anyBoard(random) : { a, b, p };
}

export function drawBoard({ a, b, p }: Board): Drawing {
  return [
    grid(1, { axes: true }),
    peggedBand(a, b, { pegRadius: 0.2 }),
    spot(p, { role: 'ball' }),
    label(p, '$p$', { role: 'ball', gap: 9 }),
  ];
}

const areaOf = ({ a, b, p }: Board): number => Math.abs(cross(subtract(b, a), subtract(p, a)));

export default numberExercise({
  title: 'How far from the line?',
  generate: anyBoard,
  prompt: ({ a, b, p }) =>
    `The pegs are at $a = ${pair(a)}$ and $b = ${pair(b)}$. How far is $p = ${pair(p)}$ from the line through them?`,
  answer: ({ a, b, p }) => distanceToLine(p, a, b),
  tolerance: 0.05,
  mistakes: [
    {
      value: areaOf,
      message: 'That is the parallelogram’s area. Its height is the area divided by its base.',
    },
    {
      value: (board) => areaOf(board) / 25,
      message:
        'You divided by the length squared. The base is the length itself, so take the square root.',
    },
    {
      value: ({ a, b, p }) => Math.abs(dot(subtract(b, a), subtract(p, a))) / distance(a, b),
      message:
        'That is the dot product at work, which measures along the line. The cross product measures away from it.',
    },
  ],
  hints: [
    'Start at $a$, and write down the arrows $b − a$ and $p − a$.',
    'Their cross product is the area. Divide its size by the length of $b − a$.',
  ],
  working(board) {
    const { a, b, p } = board;
    const [u, w] = [subtract(b, a), subtract(p, a)];
    return [
      `$b − a = ${pair(u)}$ and $p − a = ${pair(w)}$.`,
      `The area is $|${num(u.x)} × ${operand(w.y)} − ${operand(u.y)} × ${operand(w.x)}| = ${areaOf(board)}$.`,
      `The base is ${distance(a, b)}, so $d = ${areaOf(board)} ÷ ${distance(a, b)} = ${num(distanceToLine(p, a, b))}$.`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: drawBoard,
    solved: ({ a, b, p }) => [
      endlessLine(a, b, { role: 'muted', width: 1, dash: 'dashed' }),
      dimension(p, footOnLine(p, a, b), { role: 'measure' }),
    ],
  },
});
