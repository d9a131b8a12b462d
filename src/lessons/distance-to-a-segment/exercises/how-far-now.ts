import { numberExercise } from '../../../exercises/types.ts';
import { line, num, pair } from '../../../kit/index.ts';
import { distanceToLine } from '../../../physics/geometry/line.ts';
import { distanceToSegment } from '../../../physics/geometry/segment.ts';
import { distance, subtract } from '../../../physics/math/vector.ts';
import { footMark, lineThrough, tape } from '../figures/parts.ts';
import { stepsOf } from '../steps.ts';
import { boardWhere, drawBoard, PAPER, projectionWorking, tellBoard } from './board.ts';

export default numberExercise({
  title: 'All four steps',
  generate: (random) => boardWhere(random, ({ tHat, tStar }) => Math.abs(tHat - tStar) > 0.25),
  prompt: (board) => `${tellBoard(board)} Find $\\hat t$ and $t^*$. How far is $p$ from the band?`,
  answer: ({ a, b, p }) => distanceToSegment(p, a, b),
  tolerance: 0.05,
  mistakes: [
    {
      value: ({ a, b, p }) => distanceToLine(p, a, b),
      message:
        'That is the distance to the foot, and there is no band there. Clamp $\\hat t$ before you measure.',
    },
    {
      value: ({ a, b, p }) => Math.max(distance(p, a), distance(p, b)),
      message: 'You measured to the far peg. A $t$ of 0 is peg $a$, and a $t$ of 1 is peg $b$.',
    },
    {
      value: ({ a, b, p }) => distanceToSegment(p, a, b) * distanceToSegment(p, a, b),
      message: 'That is the distance squared. This last step does need its square root.',
    },
  ],
  hints: [
    'Project first. Is $\\hat t$ between 0 and 1?',
    'The clamp stops you at a peg. Use Pythagoras on the arrow from $p$ to that peg.',
  ],
  working(board) {
    const { tStar, closest, d } = stepsOf(board);
    return [
      ...projectionWorking(board),
      `That clamps to $t^* = ${tStar}$, which is peg $${tStar === 0 ? 'a' : 'b'}$. The arrow to it from $p$ is $${pair(subtract(closest, board.p))}$, of length $d = ${num(d)}$.`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: drawBoard,
    solved({ a, b, p }) {
      const { foot, closest } = stepsOf({ a, b, p });
      return [
        lineThrough(a, b),
        line(p, foot, { role: 'muted', dash: 'dotted' }),
        footMark(foot),
        tape(p, closest),
      ];
    },
  },
});
