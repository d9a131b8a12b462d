import { numberExercise } from '../../../exercises/types.ts';
import { arrow, circle, grid, label, num, pair, polygon, spot } from '../../../kit/index.ts';
import { sweepPeg } from '../../../physics/collision/sweep.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { add, advance, subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { solid } from '../figures/film.ts';

/** Radius and distance to one side, chosen so that the half chord is whole. */
const TRIANGLES = [
  [5, 3],
  [5, 4],
  [10, 6],
  [10, 8],
  [13, 5],
  [13, 12],
];

type Shot = Record<'p' | 'm' | 'b', Vec2> & { radius: number };

function timeOf({ p, m, b, radius }: Shot): number {
  const hit = sweepPeg(p, m, b, radius);
  if (!hit) throw new Error('A shot misses its peg');
  return hit.t;
}

const touchOf = (shot: Shot): Vec2 => advance(shot.p, shot.m, timeOf(shot));
const aheadOf = ({ p, b }: Shot): number => b.x - p.x;
const halfChordOf = (shot: Shot): number => shot.b.x - touchOf(shot).x;

export default numberExercise({
  title: 'Clip the end',
  generate(random): Shot {
    const [radius, aside] = randomItem(random, TRIANGLES);
    const b = vec(5 * randomInteger(random, 8, 9), 15);
    const p = vec(5 * randomInteger(random, 2, 3), b.y + aside);
    return { p, m: vec(randomItem(random, [40, 50]), 0), b, radius };
  },
  prompt: ({ p, m, b, radius }) =>
    `A ball of radius ${radius} starts at $p = ${pair(p)}$ with motion $m = ${pair(m)}$. A wall with no thickness hangs down from above, and ends at $b = ${pair(b)}$. Find the time of impact $t$.`,
  answer: timeOf,
  digits: 3,
  tolerance: 0.005,
  mistakes: [
    {
      value: (shot) => (aheadOf(shot) - shot.radius) / shot.m.x,
      message:
        'That would be right for a flat side. The end curves away, so the ball gets further: take off half the chord, which is less than $R$.',
    },
    {
      value: (shot) => aheadOf(shot) / shot.m.x,
      message:
        'That is when the centre is closest to the peg. The touch comes half a chord sooner.',
    },
    {
      value: (shot) => (aheadOf(shot) + halfChordOf(shot)) / shot.m.x,
      message: 'That is where the path comes out of the circle. We want where it goes in.',
    },
    {
      value: (shot) => aheadOf(shot) - halfChordOf(shot),
      message: 'That is the distance to the touch. What fraction of the whole motion is it?',
    },
  ],
  hints: [
    'The path is horizontal, so you can read $l$ and $s$ straight from $b − p$.',
    'Half the chord is $k$, where $k^2 = R^2 − s^2$. The centre travels $l − k$.',
  ],
  working(shot) {
    const [w, k] = [subtract(shot.b, shot.p), num(halfChordOf(shot))];
    return [
      `The peg is $l = ${w.x}$ ahead and $s = ${-w.y}$ to one side.`,
      `$k^2 = ${shot.radius}^2 − ${-w.y}^2$, so $k = ${k}$.`,
      `$t = (${w.x} − ${k}) ÷ ${shot.m.x} = ${num(timeOf(shot), 3)}$.`,
    ];
  },
  sketch: {
    view: { x: -6, y: -5, width: 76, height: 48 },
    draw: ({ p, m, b, radius }) => [
      grid(5, { axes: true }),
      solid({ a: vec(b.x, -10), b }),
      label(b, '$b$', { role: 'surface', side: 'right' }),
      circle(p, radius, { role: 'ball', fill: 0.12 }),
      arrow(p, add(p, m), { role: 'velocity' }),
      label(add(p, m), '$m$', { role: 'velocity', side: 'below' }),
      spot(p, { role: 'ball' }),
      label(p, '$p$', { role: 'ball', side: 'left' }),
    ],
    solved: (shot) => [
      circle(touchOf(shot), shot.radius, { role: 'measure', dash: 'dashed', width: 1.5 }),
      polygon([shot.b, touchOf(shot), vec(shot.b.x, shot.p.y)], {
        role: 'measure',
        fill: 0.2,
        width: 1.5,
      }),
    ],
  },
});
