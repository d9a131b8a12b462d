import { numberExercise } from '../../../exercises/types.ts';
import { line } from '../../../kit/index.ts';
import { projectDividingOnce } from '../../../physics/flawed/divided-once.ts';
import { projectOntoLine } from '../../../physics/geometry/segment.ts';
import { add } from '../../../physics/math/vector.ts';
import { footMark } from '../figures/parts.ts';
import { stepsOf } from '../steps.ts';
import { boardWhere, drawBoard, PAPER, projectionWorking, tellBoard } from './board.ts';

export default numberExercise({
  title: 'How far along?',
  generate: (random) => boardWhere(random, ({ tHat }) => tHat > 0.15 && tHat < 0.9),
  prompt: (board) =>
    `${tellBoard(board)} Guess from the picture how many band lengths from $a$ its foot lies. Then work out $\\hat t$.`,
  answer: ({ a, b, p }) => projectOntoLine(p, a, b),
  tolerance: 0.01,
  mistakes: [
    {
      value: ({ a, b, p }) => projectDividingOnce(p, a, b),
      message:
        'That is the shadow in grid units. Divide by the length once more, to count it in band lengths.',
    },
    {
      value: (board) => stepsOf(board).product,
      message: 'That is the dot product. It still has to be divided by the length squared.',
    },
    {
      value: ({ a, b, p }) => projectOntoLine(add(p, a), a, b),
      message: 'You dotted $p$ itself with the band. The shadow is cast by the arrow $p − a$.',
    },
    {
      value: ({ a, b, p }) => projectOntoLine(p, b, a),
      message: 'You have counted from peg $b$. Both arrows should start at $a$, where $t$ is 0.',
    },
  ],
  hints: [
    'Start at $a$, and write down the arrows $p − a$ and $b − a$.',
    'Divide their dot product by the dot product of $b − a$ with itself.',
  ],
  working: projectionWorking,
  sketch: {
    view: PAPER,
    draw: drawBoard,
    solved(board) {
      const { foot } = stepsOf(board);
      return [line(board.p, foot, { role: 'muted', dash: 'dotted' }), footMark(foot)];
    },
  },
});
