import { predictExercise } from '../../../exercises/types.ts';
import { arrow, balloon, capsule, grid, line, pair } from '../../../kit/index.ts';
import { sweepCircle } from '../../../physics/collision/sweep.ts';
import { distanceToLine } from '../../../physics/geometry/line.ts';
import {
  closestPointOnSegment,
  pointAlong,
  projectOntoLine,
} from '../../../physics/geometry/segment.ts';
import { add, advance, scale, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { BOARD } from '../../shared/pegboard.ts';
import { bandFacing, tape } from '../figures/parts.ts';

const RADIUS = 1.5;
/** Long enough for every throw to arrive. */
const SECONDS = 5;

type Throw = Record<'a' | 'b' | 'start' | 'velocity', Vec2>;

function firstTouch({ a, b, start, velocity }: Throw): Vec2 {
  const motion = scale(velocity, SECONDS);
  return advance(start, motion, sweepCircle(start, RADIUS, motion, a, b)?.t ?? 1);
}

function touchOnLine({ a, b, start, velocity }: Throw): Vec2 {
  const now = distanceToLine(start, a, b);
  const closing = now - distanceToLine(add(start, velocity), a, b);
  return advance(start, velocity, (now - RADIUS) / closing);
}

export default predictExercise({
  title: 'Where does it first touch?',
  prompt:
    'The balloon drifts in a straight line along its arrow. Drag the ghost to where it will be when our new test first says “touching”.',
  ...BOARD,
  setups: [
    { a: vec(0, 6), b: vec(3.5, 6), start: vec(8.8, 3.1), velocity: vec(-2, 1.2) },
    { a: vec(9.5, 1), b: vec(6, 2), start: vec(1.2, 6.1), velocity: vec(2, -1.5) },
    { a: vec(3, 8), b: vec(3, 5), start: vec(5.2, 0.4), velocity: vec(-1, 2) },
  ] satisfies Throw[],
  guess: () => ({ start: vec(1, 1.5), radius: RADIUS }),
  truth: firstTouch,
  tolerance: 0.55,
  draw(setup, progress) {
    const { a, b, start, velocity } = setup;
    const at = pointAlong(start, firstTouch(setup), progress);
    return [
      grid(1),
      progress > 0 && [
        capsule(a, b, RADIUS, { role: 'measure', width: 1.5, fill: 0.1, opacity: progress }),
        line(start, at, { role: 'muted', dash: 'dotted' }),
      ],
      balloon(at, RADIUS, { glass: true }),
      bandFacing(start, a, b),
      progress > 0 && tape(at, closestPointOnSegment(at, a, b)),
      arrow(at, add(at, velocity), { role: 'velocity', opacity: 1 - progress }),
    ];
  },
  describe: ({ a, b, start, velocity }) =>
    `The pegs are at ${pair(a)} and ${pair(b)}. A balloon of radius ${RADIUS} starts at ${pair(start)} with velocity ${pair(velocity)}.`,
  mistakes: [
    {
      at: touchOnLine,
      message:
        'That is where it meets the endless line. The band has stopped by then, so the balloon drifts on.',
    },
    {
      at: ({ b, start, velocity }) =>
        advance(start, velocity, projectOntoLine(b, start, add(start, velocity))),
      message: 'You took its centre all the way to the peg. Its edge gets there sooner.',
    },
  ],
  hints: [
    'Which part of the band will be closest as the balloon comes in?',
    'Picture a circle round peg $b$, as large as the balloon. Where does the path enter it?',
  ],
  working: () => [
    'The balloon first touches when its centre reaches the capsule. This path comes in through the round end, so the centre is then one radius from peg $b$.',
  ],
});
