import { predictExercise } from '../../../exercises/types.ts';
import { arcPaddlePicture } from '../../../games/pong/paddle-picture.ts';
import { arrow, ball, circle, label, line, pair, spot } from '../../../kit/index.ts';
import { arcCenter } from '../../../physics/geometry/arc.ts';
import { fromAngle, toRadians } from '../../../physics/math/trig.ts';
import { advance, type Vec2 } from '../../../physics/math/vector.ts';
import { degrees, GUIDE, PADDLE, shotAt } from '../bench.ts';

type Arrival = Record<'offset' | 'rise', number>;

const [RADIUS, REACH] = [7, 80];
const hub = arcCenter(PADDLE);

function centerOf({ offset }: Arrival): Vec2 {
  const { contact, normal } = shotAt(offset);
  return advance(contact, normal, RADIUS);
}

const towards = (arrival: Arrival, angle: number): Vec2 =>
  advance(centerOf(arrival), fromAngle(toRadians(angle)), REACH);

const coming = ({ rise }: Arrival): string =>
  `${rise < 0 ? 'falling' : 'rising'} at ${degrees(Math.abs(rise))}`;

export default predictExercise({
  title: 'Which way will it go?',
  prompt:
    'The ball is about to make a mirror bounce. Drag the ghost to where it will cross the dashed circle on its way out.',
  view: { x: -210, y: -135, width: 480, height: 270, yUp: true },
  narrow: { x: -130, y: -135, width: 240, height: 270 },
  setups: [
    { offset: 40, rise: -62 },
    { offset: -42, rise: -35 },
    { offset: 44, rise: 50 },
    { offset: -40, rise: 68 },
  ] satisfies Arrival[],
  guess: (arrival) => ({
    start: advance(centerOf(arrival), fromAngle(0), 1.2 * REACH),
    radius: RADIUS,
  }),
  truth: (arrival) => towards(arrival, shotAt(arrival.offset, arrival.rise).out),
  tolerance: 16,
  draw(arrival, progress) {
    const { normal, arriving, leaving } = shotAt(arrival.offset, arrival.rise);
    const center = centerOf(arrival);
    const start = advance(center, arriving, -REACH);
    const travelled = REACH * (2 * progress - 1);
    const position = advance(center, travelled < 0 ? arriving : leaving, travelled);
    return [
      circle(center, REACH, GUIDE),
      arcPaddlePicture(PADDLE),
      spot(hub, { role: 'surface', size: 4 }),
      label(hub, 'arc’s centre', { role: 'surface', side: arrival.offset > 0 ? 'below' : 'above' }),
      arrow(start, center, { role: 'velocity', dash: 'dotted' }),
      travelled > 0 && [
        line(hub, center, { ...GUIDE, role: 'normal' }),
        arrow(center, advance(center, normal, 50), { role: 'normal' }),
        line(center, position, { role: 'velocity' }),
      ],
      ball(position, RADIUS),
    ];
  },
  describe: (arrival) =>
    `With y up, a ball ${coming(arrival)} will touch an arc of radius ${PADDLE.arcRadius} at an offset of ${arrival.offset}. Its centre will then be at ${pair(centerOf(arrival), 0)}, and the dashed circle is ${REACH} from there.`,
  mistakes: [
    {
      at: (arrival) => towards(arrival, arrival.rise),
      message:
        'A flat, upright paddle would send it there. The face is tilted where this ball lands.',
    },
    {
      at: (arrival) => towards(arrival, arrival.rise + shotAt(arrival.offset).tilt),
      message: 'You allowed for the tilt once. It counts twice: on the way in, and on the way out.',
    },
    {
      at: (arrival) => towards(arrival, shotAt(arrival.offset).out),
      message: 'A horizontal ball would go there. A curved paddle remembers how the ball arrived.',
    },
  ],
  hints: [
    'Picture a line from the arc’s centre through the tip of the arrow. That is the normal.',
    'The ball leaves as far on one side of the normal as it arrived on the other.',
  ],
  working(arrival) {
    const { tilt, out } = shotAt(arrival.offset, arrival.rise);
    return [
      `The ball is ${coming(arrival)}, so $α$ = ${degrees(arrival.rise)}. At an offset of ${Math.abs(arrival.offset)} ${arrival.offset < 0 ? 'below' : 'above'} the middle, $θ$ = ${degrees(tilt)}.`,
      `It leaves at $α + 2θ$ = ${degrees(out)}${Math.abs(out) > 90 ? ', which is backwards' : ''}.`,
    ];
  },
});
