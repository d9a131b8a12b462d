import { predictExercise } from '../../../exercises/types.ts';
import { grid, label, pair, rectangle, spot, type Box } from '../../../kit/index.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';

const middleOf = ({ x, y, width, height }: Box): Vec2 => vec(x + width / 2, y + height / 2);
const callOf = ({ x, y, width, height }: Box): string =>
  `fillRect(${x}, ${y}, ${width}, ${height})`;

export default predictExercise<Box>({
  title: 'Be the canvas',
  prompt: 'Read the call, and drag the ghost to the middle of the rectangle that it will paint.',
  view: { x: -90, y: -70, width: 780, height: 400 },
  narrow: { x: -50, y: -80, width: 520, height: 410 },
  setups: [
    { x: 100, y: 50, width: 200, height: 100 },
    { x: 250, y: 100, width: 100, height: 200 },
    { x: 50, y: 200, width: 300, height: 100 },
    { x: 300, y: 50, width: 100, height: 100 },
  ],
  guess: () => ({ start: vec(50, 50), radius: 14 }),
  truth: middleOf,
  tolerance: 32,
  draw: (box, progress) => [
    grid(50, { axes: true }),
    label(vec(230, -52), callOf(box), { side: 'center', bold: true, size: 16 }),
    progress > 0 && [
      rectangle(
        { ...box, width: box.width * progress, height: box.height * progress },
        { role: 'surface', fill: 0.2 },
      ),
      spot(box, { role: 'surface' }),
    ],
  ],
  describe: (box) => `The call is ${callOf(box)}, on a canvas with (0, 0) at its top left.`,
  mistakes: [
    {
      at: ({ x, y }) => vec(x, y),
      message: 'That is its top left corner. The rectangle spreads right and down from there.',
    },
    {
      at: ({ x, y, width, height }) => vec(x + width, y + height),
      message:
        'That is its far corner. The middle is only half the width and half the height along.',
    },
  ],
  hints: [
    'The four numbers are $x$, $y$, the width and the height.',
    'Start at the corner. Go right by half the width, and down by half the height.',
  ],
  working: (box) => [
    `The top left corner is at ${pair(box)}, and the rectangle is ${box.width} wide and ${box.height} high.`,
    `Half of each, added to the corner, gives ${pair(middleOf(box))}.`,
  ],
});
