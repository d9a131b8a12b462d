import { numberExercise } from '../../../exercises/types.ts';
import { grid, label, line, num, pair, spot, type Drawing } from '../../../kit/index.ts';
import { solveLink } from '../../../physics/links/link.ts';
import { randomInteger, randomItem, type Random } from '../../../physics/math/random.ts';
import { add, distance, vec, type Vec2 } from '../../../physics/math/vector.ts';

export type Ends = Record<'a' | 'b', Vec2>;
type Pair = Ends & Record<'length' | 'massA' | 'massB', number>;

export const PAPER = { x: -1, y: -1, width: 13, height: 9.5 };

/** Joints 10 apart, so that the arithmetic stays kind. */
export function anyEnds(random: Random): Ends {
  const [x, flipped] = [randomInteger(random, 1, 3), randomItem(random, [true, false])];
  const a = vec(x, flipped ? 7 : 1);
  return { a, b: add(a, vec(8, flipped ? -6 : 6)) };
}

export function drawEnds({ a, b }: Ends): Drawing {
  return [
    grid(1, { axes: true }),
    [a, b].map((at, end) => [
      spot(at, { role: 'ball' }),
      label(at, `$x_${end + 1}$`, { role: 'ball', side: end ? 'right' : 'left', gap: 9 }),
    ]),
  ];
}

export function drawMended([a, b]: Vec2[]): Drawing {
  return [line(a, b, { role: 'surface', width: 3 }), [a, b].map((at) => spot(at, { size: 4 }))];
}

const mended = ({ a, b, length, massA, massB }: Pair): [Vec2, Vec2] =>
  solveLink(a, b, length, { inverseMassA: 1 / massA, inverseMassB: 1 / massB });
const errorOf = ({ a, b, length }: Pair): number => distance(a, b) - length;
const moveOf = (given: Pair): number => distance(given.b, mended(given)[1]);

export default numberExercise<Pair>({
  title: 'Who does the moving?',
  generate(random): Pair {
    const [massA, massB] = randomItem(random, [
      [1, 3],
      [3, 1],
      [1, 4],
      [4, 1],
      [2, 3],
      [3, 2],
    ]);
    return { ...anyEnds(random), length: randomInteger(random, 4, 8), massA, massB };
  },
  prompt: ({ a, b, length, massA, massB }) =>
    `A joint of mass ${massA} is at $x_1 = ${pair(a)}$, and one of mass ${massB} is at $x_2 = ${pair(b)}$. A rigid link of length ${length} corrects them once. How far does $x_2$ move?`,
  answer: moveOf,
  tolerance: 0.02,
  mistakes: [
    {
      value: (given) => errorOf(given) / 2,
      message: 'That is half the error, which would be fair only if the masses were equal.',
    },
    {
      value: (given) => errorOf(given) - moveOf(given),
      message:
        'That is how far $x_1$ moves. The lighter joint goes further, so share by inverse mass.',
    },
    {
      value: errorOf,
      message: 'That is the whole error. Neither joint is pinned, so they share it.',
    },
  ],
  hints: [
    'Find the distance between the joints, and take away the link’s length.',
    'The fraction that $x_2$ takes is $w_2 / (w_1 + w_2)$, where each $w$ is 1 ÷ mass.',
  ],
  working(given) {
    const { a, b, length, massA, massB } = given;
    const [error, share] = [errorOf(given), num(moveOf(given) / errorOf(given))];
    const inverse = (mass: number): string => (mass === 1 ? '1' : `1/${mass}`);
    return [
      `The joints are ${num(distance(a, b))} apart, so the error is $${num(distance(a, b))} − ${length} = ${num(error)}$.`,
      `The fraction for $x_2$ is $${inverse(massB)}$ out of $${inverse(massA)} + ${inverse(massB)}$, which is ${share}.`,
      `It moves $${share} × ${num(error)} = ${num(moveOf(given))}$ towards $x_1$.`,
    ];
  },
  sketch: { view: PAPER, draw: drawEnds, solved: (given) => drawMended(mended(given)) },
});
