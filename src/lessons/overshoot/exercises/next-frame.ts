import { predictExercise } from '../../../exercises/types.ts';
import { ball, pair, rectangle } from '../../../kit/index.ts';
import { bounceOffWalls } from '../../../physics/collision/walls.ts';
import { subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { truePath, truePosition } from '../figures/motion.ts';
import { CONTACT_LINE, trueTrack } from '../figures/scenery.ts';
import { afterOneStep, COURT, drawCourt, drawThrow, thrown } from './court.ts';

const endOf = (start: Ball): Vec2 => coast(start, 1).position;
const foldedOf = (start: Ball): Vec2 => afterOneStep(start).position;
const contactOf = (start: Ball): Vec2 => bounceOffWalls(coast(start, 1), COURT, 0).position;

export default predictExercise({
  title: 'The next frame',
  prompt:
    'The ball’s radius is one square, and the arrow is its next step. Drag the ghost to where the ball belongs when that step is over.',
  view: { x: -9, y: -3.5, width: 32, height: 17 },
  narrow: { x: -4, y: -3.5, width: 22, height: 17 },
  setups: [thrown(9, 8, vec(8, -9)), thrown(11, 7, vec(-12, 5)), thrown(3, 6, vec(12, 6))],
  guess: () => ({ start: vec(4, 2.5), radius: 1 }),
  truth: foldedOf,
  tolerance: 0.9,
  draw: (start, progress) => [
    drawCourt(),
    drawThrow(start, progress > 0 ? 0.3 : 1),
    progress > 0 && [
      rectangle({ x: 1, y: 1, width: COURT.width - 2, height: COURT.height - 2 }, CONTACT_LINE),
      trueTrack(truePath(start, progress, COURT)),
      ball(truePosition(start, progress, COURT), 1),
    ],
  ],
  describe: ({ position, velocity }) =>
    `The box runs from (0, 0) to (${COURT.width}, ${COURT.height}). A ball of radius 1 at ${pair(position)} is about to move by ${pair(velocity)}.`,
  mistakes: [
    { at: endOf, message: 'That is where the flip would leave it. Fold it back into the box.' },
    {
      at: contactOf,
      message:
        'One overshoot only brings it back to touching. Add each overshoot again, for the journey that it is owed.',
    },
    {
      at: (start) => bounceOffWalls({ ...coast(start, 1), radius: 0 }, COURT).position,
      message: 'You folded at the walls themselves. The centre turns one radius short of each.',
    },
    {
      at: (start) => vec(foldedOf(start).x, endOf(start).y),
      message: 'That is the fold in $x$. There is an overshoot in $y$ too.',
    },
    {
      at: (start) => vec(endOf(start).x, foldedOf(start).y),
      message: 'That is the fold in $y$. There is an overshoot in $x$ too.',
    },
  ],
  hints: [
    'Picture a line one square inside each wall. Those are the creases.',
    'Count how far the arrow’s tip is past the crease at the side, and come back that far inside it. Then do the same up or down.',
  ],
  working: (start) => [
    `With (0, 0) at the top left corner, the step ends at ${pair(endOf(start))}. The overshoot is ${pair(subtract(contactOf(start), endOf(start)))}.`,
    `Adding it twice gives ${pair(foldedOf(start))}.`,
  ],
});
