import { predictExercise } from '../../../exercises/types.ts';
import { arrow, balloon, endlessLine, grid, pair, polyline } from '../../../kit/index.ts';
import { distanceToLine } from '../../../physics/geometry/line.ts';
import { lerp } from '../../../physics/math/scalar.ts';
import { advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { BOARD, peggedBand } from '../../shared/pegboard.ts';

const RADIUS = 0.7;

type Throw = Record<'a' | 'b' | 'start' | 'velocity', Vec2>;

/** Where its centre is when it has closed to a given distance from the line. */
function closedTo(gap: number, { a, b, start, velocity }: Throw): Vec2 {
  const now = distanceToLine(start, a, b);
  const closing = now - distanceToLine(advance(start, velocity, 1), a, b);
  return advance(start, velocity, (now - gap) / closing);
}

export default predictExercise({
  title: 'Where will it bounce?',
  prompt:
    'This balloon uses the line test, and it is going to miss the band. Drag the ghost to where the balloon will be when it bounces anyway.',
  ...BOARD,
  setups: [
    { a: vec(0, 7), b: vec(3, 6.5), start: vec(6, 0), velocity: vec(0.6, 1.5) },
    { a: vec(9, 7), b: vec(7, 6), start: vec(4, 0), velocity: vec(-0.8, 1.3) },
    { a: vec(8, 0), b: vec(7.5, 2), start: vec(0.5, 4), velocity: vec(1.5, 0.6) },
  ] satisfies Throw[],
  guess: () => ({ start: vec(1.5, 1.5), radius: RADIUS }),
  truth: (setup) => closedTo(RADIUS, setup),
  tolerance: 0.55,
  draw(setup, progress) {
    const { a, b, start, velocity } = setup;
    const at = closedTo(lerp(distanceToLine(start, a, b), RADIUS, progress), setup);
    return [
      grid(1),
      progress > 0 && [
        endlessLine(a, b, { role: 'surface', width: 1.5, dash: 'dashed', opacity: progress }),
        polyline([start, at], { role: 'muted', dash: 'dotted' }),
      ],
      peggedBand(a, b),
      balloon(at, RADIUS),
      arrow(at, advance(at, velocity, 1), { role: 'velocity', opacity: 1 - progress }),
    ];
  },
  describe: ({ a, b, start, velocity }) =>
    `The pegs are at ${pair(a)} and ${pair(b)}. A balloon of radius ${RADIUS} starts at ${pair(start)} with velocity ${pair(velocity)}.`,
  mistakes: [
    {
      at: (setup) => closedTo(0, setup),
      message:
        'You put its centre on the line. It bounces one radius sooner, when its edge arrives.',
    },
  ],
  hints: [
    'Carry the band on in your mind, straight past its pegs.',
    'The test says “touching” as soon as $d$ is down to one radius.',
  ],
  working: () => [
    'Extend the band into a line, and the arrow into a path. The bounce is at the point of that path where the balloon’s edge first meets the line.',
  ],
});
