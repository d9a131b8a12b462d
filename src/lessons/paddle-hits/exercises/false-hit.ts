import { predictExercise } from '../../../exercises/types.ts';
import { arrow, ball, label, paddle, pair, polyline, rectangle, spot } from '../../../kit/index.ts';
import { bounceOnChecks } from '../../../physics/flawed/paddle-slips.ts';
import { advance, normalize, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { fly } from '../flight.ts';
import { CHECKS, zoneWithout } from '../lamps.ts';
import { ballAt, PADDLE, RADIUS, topLine } from '../scene.ts';

interface Throw {
  /** The number of the check that is switched off. */
  readonly off: number;
  readonly start: Ball;
  /** Where it meets the edge that a careless eye would pick. */
  readonly decoy: Vec2;
}

const FRAMES = 26;

function bounceFrame({ off, start }: Throw): number {
  const checks = CHECKS.filter((_, index) => index + 1 !== off).map(({ passes }) => passes);
  const frames = fly(start, FRAMES, (moved) => bounceOnChecks(moved, PADDLE, checks));
  return frames.findIndex(({ bounced }) => bounced);
}

const placeAt = ({ start }: Throw, frame: number): Vec2 => coast(start, frame).position;
const nameOf = ({ off }: Throw): string => `Check ${off}, “${CHECKS[off - 1].caption}”,`;

export default predictExercise<Throw>({
  title: 'Where is the false hit?',
  prompt:
    'One check is switched off, and the other four still work. The dots show where the ball would go, frame by frame, if nothing stopped it. Drag the ghost to where it will bounce.',
  view: { x: 50, y: 30, width: 300, height: 150 },
  narrow: { x: 80, y: 20, width: 240, height: 166 },
  setups: [
    { off: 3, start: ballAt(vec(305, 88), vec(-6, 7)), decoy: vec(286, 110) },
    { off: 2, start: ballAt(vec(293, 62), vec(-8, 2.5)), decoy: vec(139, 110) },
    { off: 5, start: ballAt(vec(200, 62), vec(10, 6)), decoy: vec(245, 89) },
    { off: 4, start: ballAt(vec(205, 66), vec(-11, 5.5)), decoy: vec(155, 91) },
  ],
  guess: () => ({ start: vec(150, 160), radius: RADIUS }),
  truth: (setup) => placeAt(setup, bounceFrame(setup)),
  tolerance: 12,
  draw(setup, progress) {
    const at = placeAt(setup, progress * bounceFrame(setup));
    const { x, y } = normalize(setup.start.velocity);
    const heading = vec(x, progress === 1 ? -y : y);
    const missing = [CHECKS[setup.off - 1].name];
    return [
      topLine(PADDLE),
      paddle(PADDLE, { glass: true }),
      progress > 0 && [
        rectangle(zoneWithout(PADDLE, missing), {
          role: 'measure',
          fill: 0.1,
          width: 1,
          opacity: progress,
        }),
        polyline([setup.start.position, at], { role: 'muted', width: 1.25 }),
      ],
      Array.from({ length: FRAMES }, (_, frame) =>
        spot(placeAt(setup, frame), { role: 'muted', size: 2 }),
      ),
      ball(at, RADIUS),
      arrow(advance(at, heading, RADIUS), advance(at, heading, RADIUS + 16), { role: 'velocity' }),
      label(vec(200, 42), `${nameOf(setup)} is off`, { bold: true, side: 'center', size: 15 }),
    ];
  },
  describe: (setup) =>
    `${nameOf(setup)} is off. The top line is at y = ${PADDLE.y}, and the paddle runs from x = ${PADDLE.x} to ${PADDLE.x + PADDLE.width}. A ball of radius ${RADIUS} starts at ${pair(setup.start.position)} and moves by ${pair(setup.start.velocity)} a frame.`,
  mistakes: [
    {
      at: ({ decoy }) => decoy,
      message:
        'That is in line with an edge of the hit zone, but one check still says no there. All four that work must say yes on the same frame.',
    },
  ],
  hints: [
    'Picture the hit zone. Which of its four edges does the missing check draw?',
    'Take that edge away, so that the zone runs on for ever in that direction. Find the first dot inside it.',
  ],
  working: (setup) => [
    `Without check ${setup.off}, the hit zone runs on for ever ${['upwards', 'downwards', 'to the left', 'to the right'][setup.off - 2]}.`,
    `The ball’s centre first lands in it on frame ${bounceFrame(setup)}, at ${pair(placeAt(setup, bounceFrame(setup)))}.`,
  ],
});
