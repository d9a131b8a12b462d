// The sheet of graph paper that the exercises and the worksheet share.
import { grid, label, num, operand, pair, spot, type Drawing } from '../../../kit/index.ts';
import { randomInteger, randomItem, type Random } from '../../../physics/math/random.ts';
import { add, distance, subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { bandFacing } from '../figures/parts.ts';
import { stepsOf, type Steps } from '../steps.ts';

export type Board = Record<'a' | 'b' | 'p', Vec2>;

export const PAPER = { x: -1, y: -1, width: 12, height: 9.5 };

/** Bands of length 5, so that t comes out in two decimal places, with p well off the line. */
export function boardWhere(random: Random, suits: (steps: Steps) => boolean): Board {
  const along = randomItem(random, [vec(4, 3), vec(3, 4), vec(4, -3), vec(3, -4)]);
  const a = vec(randomInteger(random, 2, 5), randomInteger(random, 2, 3) + Math.max(0, -along.y));
  const p = vec(randomInteger(random, 1, 10), randomInteger(random, 1, 7));
  const board = { a, b: add(a, along), p };
  const steps = stepsOf(board);
  return distance(p, steps.foot) > 1.1 && suits(steps) ? board : boardWhere(random, suits);
}

export function drawBoard({ a, b, p }: Board): Drawing {
  const { closest } = stepsOf({ a, b, p });
  return [
    grid(1, { axes: true }),
    bandFacing(p, a, b, 0.2),
    spot(p, { role: 'ball' }),
    label(p, '$p$', { role: 'ball', side: subtract(p, closest), gap: 9 }),
  ];
}

export function tellBoard({ a, b, p }: Board): string {
  return `The pegs are at $a = ${pair(a)}$ and $b = ${pair(b)}$, and the balloon’s centre is at $p = ${pair(p)}$.`;
}

export function projectionWorking(board: Board): string[] {
  const { along, toP, product, lengthSquared, tHat } = stepsOf(board);
  return [
    `$p − a = ${pair(toP)}$ and $b − a = ${pair(along)}$, so the dot product is $${num(toP.x)} × ${operand(along.x)} + ${operand(toP.y)} × ${operand(along.y)} = ${num(product)}$.`,
    `The length squared is ${lengthSquared}, so $\\hat t = ${num(product)} ÷ ${lengthSquared} = ${num(tHat)}$.`,
  ];
}
