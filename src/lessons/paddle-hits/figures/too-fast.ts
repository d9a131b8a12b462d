import {
  defineFigure,
  dimension,
  label,
  num,
  paddle,
  range,
  rectangle,
} from '../../../kit/index.ts';
import { bounceOffPaddle } from '../../../physics/arcade/paddle-checks.ts';
import { vec } from '../../../physics/math/vector.ts';
import { drawFlight, fly, FRAME_BY_FRAME } from '../flight.ts';
import { lamps } from '../lamps.ts';
import { ballAt, hitZone, PADDLE, recordOf } from '../scene.ts';

const zone = hitZone(PADDLE);
const beside = zone.x + zone.width + 8;
const stepsAt = ({ fall, from }: { fall: number; from: number }): number =>
  Math.ceil((146 - from) / fall);

export default defineFigure({
  title: 'A ball that steps over the hit zone',
  view: { x: 50, y: 12, width: 300, height: 166 },
  narrow: { x: 95, y: -4, width: 220, height: 194 },
  params: {
    fall: range(28, {
      label: 'Fall per frame',
      role: 'velocity',
      min: 10,
      max: 32,
      step: 1,
      unit: 'px',
    }),
    from: range(49, {
      label: 'Starting $y$',
      role: 'ball',
      min: 42,
      max: 64,
      step: 0.5,
      unit: 'px',
    }),
  },
  cases: {
    before: { params: { fall: 28, from: 49 }, step: 2 },
    after: { params: { fall: 28, from: 49 }, step: 3 },
    lower: { params: { fall: 28, from: 60 }, step: 2 },
    lucky: { params: { fall: 32, from: 49 }, step: 2 },
  },
  simulation: { ...FRAME_BY_FRAME, dt: 1 / 3, steps: stepsAt, opening: 3 },
  measure({ fall, from }) {
    const start = ballAt(vec(172, from), vec(fall / 2, fall));
    const frames = fly(start, stepsAt({ fall, from }), (ball) => bounceOffPaddle(ball, PADDLE));
    return { frames, caught: frames.some(({ bounced }) => bounced) };
  },
  record: ({ frames, state }) => recordOf(frames[state.frame].ball, 'frame'),
  draw: ({ frames, caught, state: { frame } }, context) => [
    paddle(PADDLE, { term: 'paddle', glass: true }),
    rectangle(zone, { role: 'measure', fill: 0.2, term: 'zone' }),
    dimension(vec(beside, zone.y), vec(beside, zone.y + zone.height), {
      role: 'measure',
      term: 'zone',
    }),
    label(vec(beside, PADDLE.y), `$2r$ = ${num(zone.height)}`, {
      role: 'measure',
      side: 'right',
      readout: true,
      term: 'zone',
    }),
    label(vec(zone.x, PADDLE.y), caught ? 'caught' : 'missed', {
      role: caught ? 'measure' : 'ink',
      side: 'left',
      gap: 12,
      bold: true,
      readout: true,
    }),
    drawFlight(frames, frame),
    lamps(frames[frame].tested, PADDLE, context),
  ],
  describe: ({ fall, caught }) =>
    `Falling ${fall} pixels a frame, the ball ${caught ? 'lands in the hit zone and bounces' : 'steps over the hit zone and goes through the paddle'}.`,
});
