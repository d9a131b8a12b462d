import { predictExercise } from '../../../exercises/types.ts';
import { arrow, ball, ghost, grid, num, pair, polyline } from '../../../kit/index.ts';
import { paddleAngle } from '../../../physics/arcade/paddle-angle.ts';
import { moveAndSteer } from '../../../physics/arcade/steer.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { stopAtPaddle } from '../../../physics/flawed/steering-slips.ts';
import { add, advance, length, vec, type Vec2 } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import {
  degrees,
  FORWARD,
  HEIGHT,
  PADDLE,
  paddlePicture,
  RADIUS,
  shotFrom,
  touchAt,
} from '../bench.ts';

/** One step, whose whole `motion` would meet the paddle at `offset` after the share `t`. */
export interface LongStep {
  readonly offset: number;
  readonly motion: Vec2;
  readonly t: number;
}

export function ballBefore({ offset, motion, t }: LongStep): Ball {
  return { position: advance(touchAt(offset), motion, -t), velocity: motion, radius: RADIUS };
}

export function placeAt(step: LongStep, share: number): Vec2 {
  return moveAndSteer(ballBefore(step), share, PADDLE).ball.position;
}

export default predictExercise({
  title: 'Where does the step end?',
  prompt:
    'The arrow is the ball’s motion for one long step, if nothing were in the way. The paddle steers, with a maximum angle of 45°. Drag the ghost to where the ball should be when the step ends.',
  view: { x: -140, y: -95, width: 360, height: 190, yUp: true },
  narrow: { x: -85, y: -95, width: 210, height: 190 },
  setups: [
    { offset: 30, motion: vec(-96, -28), t: 0.4 },
    { offset: -20, motion: vec(-80, 60), t: 0.3 },
    { offset: 0, motion: vec(-80, -60), t: 0.5 },
  ] satisfies LongStep[],
  guess: () => ({ start: vec(100, -70), radius: RADIUS }),
  truth: (step) => placeAt(step, 1),
  tolerance: 14.5,
  draw(step, progress) {
    const { position } = ballBefore(step);
    const now = placeAt(step, progress);
    return [
      grid(20),
      paddlePicture(PADDLE, false),
      arrow(position, add(position, step.motion), {
        role: 'velocity',
        opacity: 1 - 0.7 * progress,
      }),
      progress > 0 && ghost(position, RADIUS),
      progress > step.t && polyline([position, touchAt(step.offset), now], { role: 'velocity' }),
      ball(now, RADIUS),
    ];
  },
  describe: (step) =>
    `A paddle ${HEIGHT} high faces right, with the middle of its face at (0, 0) and y up. A ball of radius ${RADIUS} starts at ${pair(ballBefore(step).position)} with motion ${pair(step.motion)}.`,
  mistakes: [
    {
      at: (step) => stopAtPaddle(ballBefore(step), 1, PADDLE).position,
      message: 'That is where it hits. Part of the step is left, and the ball must spend it.',
    },
    {
      at: ({ offset, motion, t }) => advance(touchAt(offset), reflect(motion, FORWARD), 1 - t),
      message:
        'You folded the overshoot back, as a mirror would. Spend it along the steered direction.',
    },
    {
      at: ({ offset, motion }) => add(touchAt(offset), shotFrom(offset, length(motion))),
      message:
        'The direction is right, but that is a whole step’s travel. Some was spent in reaching the paddle.',
    },
  ],
  hints: [
    'Find where the ball’s edge first touches. How much of the arrow is left from there?',
    'Swing what is left round to the angle that this spot on the paddle gives.',
  ],
  working: ({ offset, motion, t }) => [
    `A square is 20 pixels. The step is ${num(length(motion))} long, and the ball touches after ${num(t * length(motion))}, at an offset of ${num(offset)}.`,
    `It spends the other ${num((1 - t) * length(motion))} at ${degrees(paddleAngle(offset, HEIGHT), 2)}.`,
  ],
});
