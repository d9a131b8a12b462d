import { predictExercise } from '../../../exercises/types.ts';
import { arrow, ball, circle, grid, label, line, pair, peg, spot } from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { solveLink } from '../../../physics/links/link.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { dot, scale, subtract, vec, ZERO, type Vec2 } from '../../../physics/math/vector.ts';
import { verletStep } from '../../../physics/motion/verlet.ts';

const [LENGTH, RADIUS] = [5, 0.45];

type Swing = Record<'previous' | 'current', Vec2>;

const coasted = ({ previous, current }: Swing): Vec2 => verletStep(current, previous, ZERO, 1);
const mended = (swing: Swing, inverseMassA = 0): Vec2 =>
  solveLink(ZERO, coasted(swing), LENGTH, { inverseMassA })[1];

export default predictExercise({
  title: 'Move, then mend',
  prompt:
    'A bob whirls round a pin on a rigid link, with no gravity and very long steps. The arrow is its last move. Drag the ghost to where the bob will be after one more Verlet step and one correction.',
  view: { x: -11, y: -2.4, width: 23, height: 11.4 },
  narrow: { x: -9, y: -5.6, width: 19, height: 14.8 },
  setups: [
    { previous: vec(5, 0), current: vec(3, 4) },
    { previous: vec(-3, 4), current: vec(3, 4) },
    { previous: vec(0, 5), current: vec(-4, 3) },
  ] satisfies Swing[],
  guess: () => ({ start: vec(-6, 7), radius: RADIUS }),
  truth: (swing) => mended(swing),
  tolerance: 0.8,
  draw(swing, progress) {
    const { previous, current } = swing;
    const free = pointAlong(current, coasted(swing), clamp(2 * progress, 0, 1));
    const bob = pointAlong(free, mended(swing), clamp(2 * progress - 1, 0, 1));
    return [
      grid(1),
      circle(ZERO, LENGTH, { role: 'muted', width: 1, dash: 'dotted' }),
      line(ZERO, bob, { role: 'surface', width: 5 }),
      peg(ZERO, 0.3),
      spot(previous, { role: 'muted' }),
      label(previous, 'a step ago', { role: 'muted', side: previous, gap: 10 }),
      progress > 0.05 && arrow(current, free, { role: 'velocity', dash: 'dashed' }),
      ball(bob, RADIUS),
      arrow(previous, current, { role: 'velocity' }),
      progress > 0.55 && arrow(free, bob, { role: 'normal' }),
    ];
  },
  describe: ({ previous, current }) =>
    `The pin is at (0, 0), y points down, and the link is ${LENGTH} long. The bob has just moved from ${pair(previous)} to ${pair(current)}.`,
  mistakes: [
    {
      at: coasted,
      message: 'That is where the Verlet step leaves it. Then the link has its say.',
    },
    {
      at: (swing) => mended(swing, 1),
      message: 'You corrected half of the error. A pin can’t move, so the bob takes all of it.',
    },
    {
      // The last position, mirrored in the link.
      at: ({ previous, current }) =>
        subtract(scale(current, (2 * dot(previous, current)) / dot(current, current)), previous),
      message:
        'A real bob would keep its speed and get that far. Ours goes straight on, and is then moved towards the pin.',
    },
  ],
  hints: [
    'Forget the link for a moment. With no force, the next move is a copy of the last.',
    'From the end of that copy, go straight towards the pin until you meet the circle.',
  ],
  working: (swing) => [
    `Repeating the last move takes the bob to ${pair(coasted(swing))}, with the pin at (0, 0) and $y$ down.`,
    `The link moves it straight towards the pin, to ${pair(mended(swing))}. This move is shorter than the last, so the bob has lost speed.`,
  ],
});
