import { predictExercise } from '../../../exercises/types.ts';
import { arrow, ball, grid, line, num } from '../../../kit/index.ts';
import { paddleAngle } from '../../../physics/arcade/paddle-angle.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { fromAngle, toRadians } from '../../../physics/math/trig.ts';
import { add, advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import {
  degrees,
  FORWARD,
  HALF,
  HEIGHT,
  PADDLE,
  paddlePicture,
  RADIUS,
  shotFrom,
  touchAt,
} from '../bench.ts';

const LENGTH = 80;

type Arrival = Record<'offset' | 'rise', number>;

const arriving = ({ rise }: Arrival): Vec2 => fromAngle(toRadians(180 - rise), LENGTH);
const tipOf = ({ offset }: Arrival, velocity: Vec2): Vec2 => add(touchAt(offset), velocity);

export default predictExercise({
  title: 'Which way will it leave?',
  prompt:
    'This paddle steers, with a maximum angle of 45°. The ball has just arrived with the velocity shown. Drag the other arrow to show its velocity as it leaves.',
  view: { x: -140, y: -105, width: 400, height: 210, yUp: true },
  narrow: { x: -60, y: -105, width: 220, height: 210 },
  setups: [
    { offset: 30, rise: -55 },
    { offset: -40, rise: 20 },
    { offset: 20, rise: 55 },
    { offset: -10, rise: 40 },
  ] satisfies Arrival[],
  guess: (setup) => ({ tail: touchAt(setup.offset), start: tipOf(setup, vec(48, 0)) }),
  truth: (setup) => tipOf(setup, shotFrom(setup.offset, LENGTH)),
  tolerance: 16,
  draw(setup, progress) {
    const [touch, velocity] = [touchAt(setup.offset), arriving(setup)];
    const now = advance(touch, shotFrom(setup.offset, LENGTH), progress);
    return [
      grid(20),
      paddlePicture(PADDLE, false),
      progress > 0 && line(touch, now, { role: 'velocity', dash: 'dotted' }),
      ball(now, RADIUS),
      arrow(advance(touch, velocity, -1), touch, { role: 'velocity', opacity: 1 - 0.6 * progress }),
    ];
  },
  describe: ({ offset, rise }) =>
    `A paddle ${HEIGHT} high faces right, with the middle of its face at (0, 0) and y up. A ball at (${RADIUS}, ${num(offset)}) has arrived ${rise < 0 ? 'falling' : 'rising'} at ${Math.abs(rise)}°, on an arrow ${LENGTH} long.`,
  mistakes: [
    {
      at: (setup) => tipOf(setup, reflect(arriving(setup), FORWARD)),
      message:
        'That is a mirror’s bounce. This paddle forgets which way the ball came, and looks only at where it landed.',
    },
    {
      at: (setup) => tipOf(setup, shotFrom(-setup.offset, LENGTH)),
      message:
        'The steepness is right, but the upper half sends a ball up and the lower half sends it down.',
    },
  ],
  hints: [
    'The old arrow tells you how long the new one is, and nothing else.',
    'The paddle’s end is two squares from its middle. What fraction of the way there is the ball?',
  ],
  working: ({ offset }) => [
    `A square is 20 pixels, so the offset is ${num(offset)} and the scale is $${num(offset)} ÷ ${HALF} = ${num(offset / HALF)}$.`,
    `The ball leaves at ${degrees(paddleAngle(offset, HEIGHT), 2)}, on an arrow as long as the one that it came in on.`,
  ],
});
