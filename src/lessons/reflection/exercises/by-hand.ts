import { numberExercise } from '../../../exercises/types.ts';
import { arrow, grid, label, num, operand, pair, type Drawing } from '../../../kit/index.ts';
import { partAlong } from '../../../physics/collision/reflect-along.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { randomInteger, randomItem, type Random } from '../../../physics/math/random.ts';
import {
  advance,
  cross,
  dot,
  perpendicular,
  scale,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { plainBand } from '../bounce-diagram.ts';

type Hit = Record<'v' | 'n', Vec2>;

export const PAPER = { x: -7, y: -4.5, width: 14, height: 11 };

/** Normals from the 3, 4, 5 triangle, so that the arithmetic stays kind. */
function anyHit(random: Random): Hit {
  const n = randomItem(random, [vec(0.6, 0.8), vec(-0.6, 0.8), vec(0.8, 0.6), vec(-0.8, 0.6)]);
  const v = vec(randomInteger(random, -4, 4), randomInteger(random, -4, -1));
  return dot(n, v) <= -2 && Math.abs(cross(n, v)) >= 2 ? { v, n } : anyHit(random);
}

export function tipped(tip: Vec2, name: string, role: 'velocity' | 'normal'): Drawing {
  return [arrow(ZERO, tip, { role }), label(tip, name, { role, side: tip })];
}

/** A velocity that arrives at a band through the origin. */
export function drawHit({ v, n }: Hit): Drawing {
  const [r, tail] = [perpendicular(n), scale(v, -1)];
  return [
    grid(1),
    plainBand(scale(r, -4.2), scale(r, 4.2)),
    arrow(tail, ZERO, { role: 'velocity' }),
    label(tail, '$v$', { role: 'velocity', side: tail }),
    tipped(n, '$n$', 'normal'),
  ];
}

export default numberExercise({
  title: 'A bounce by hand',
  generate: anyHit,
  prompt: ({ v, n }) =>
    `A balloon with velocity $v = ${pair(v)}$ is reflected by a band whose normal is $n = ${pair(n)}$, with $y$ pointing down. What is the $y$ component of $v^′$?`,
  answer: ({ v, n }) => reflect(v, n).y,
  tolerance: 0.02,
  mistakes: [
    {
      value: ({ v, n }) => reflect(v, n, 0).y,
      message:
        'You took the part across away once, which leaves the balloon sliding along the band. Take it away twice.',
    },
    {
      value: ({ v, n }) => advance(v, partAlong(v, n), 2).y,
      message:
        'A minus sign has gone missing. Here $n·v$ is negative, so taking away $2(n·v)n$ pushes the balloon out along $n$.',
    },
    {
      value: ({ v }) => -v.y,
      message:
        'Flipping $y$ works for a horizontal band, but this one is tilted. Begin with $n·v$.',
    },
    {
      value: ({ v, n }) => v.y - 2 * dot(n, v),
      message:
        '$n·v$ is only a number. Multiply $n$ by it to get the part across, and then take that away twice.',
    },
  ],
  hints: [
    'Find $n·v$ first: multiply the $x$ components, multiply the $y$ components, and add. It should be negative.',
    'The part across is $n$ times that number. Take twice its $y$ component away from that of $v$.',
  ],
  working: ({ v, n }) => [
    `$n·v = ${num(n.x)} × ${operand(v.x)} + ${num(n.y)} × ${operand(v.y)} = ${num(dot(n, v))}$.`,
    `The part across is $(n·v)n = ${pair(partAlong(v, n))}$.`,
    `Take it from $v$ twice: $v^′ = ${pair(reflect(v, n))}$, whose $y$ component is ${num(reflect(v, n).y)}.`,
  ],
  sketch: {
    view: PAPER,
    draw: drawHit,
    solved: ({ v, n }) => tipped(reflect(v, n), '$v^′$', 'velocity'),
  },
});
