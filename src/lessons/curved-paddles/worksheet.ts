import { problem } from '../../exercises/types.ts';
import { arcPaddleOutline } from '../../games/pong/paddle-picture.ts';
import { arrow, grid, label, line, num, spot, type Drawing } from '../../kit/index.ts';
import { arcCenter } from '../../physics/geometry/arc.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { sin, toRadians } from '../../physics/math/trig.ts';
import { advance, vec } from '../../physics/math/vector.ts';
import { degrees, PADDLE, shotAt } from './bench.ts';
import howSteep from './exercises/how-steep.ts';
import yourSwing from './exercises/your-swing.ts';

type Arrival = Record<'offset' | 'rise', number>;

const R = PADDLE.arcRadius;
const hub = arcCenter(PADDLE);

const sketch = {
  view: { x: -120, y: -70, width: 220, height: 160, yUp: true },
  draw({ offset, rise }: Arrival): Drawing {
    const { contact, arriving } = shotAt(offset, rise);
    return [
      grid(10),
      arcPaddleOutline(PADDLE, { fill: 0.12, width: 1.5 }),
      spot(hub, { size: 3 }),
      label(hub, 'centre', { side: offset < 0 ? 'above' : 'below' }),
      arrow(advance(contact, arriving, -70), contact, { dash: 'dotted', width: 2 }),
    ];
  },
  solved({ offset, rise }: Arrival): Drawing {
    const { contact, normal, leaving } = shotAt(offset, rise);
    const [tip, end] = [advance(contact, normal, 60), advance(contact, leaving, 55)];
    return [
      line(hub, tip, { dash: 'dashed', width: 1.25 }),
      label(tip, '$n$', { side: normal }),
      arrow(contact, end),
      label(end, 'out', { side: vec(1, leaving.y) }),
    ];
  },
};

const levelBall = problem({
  generate: (random): Arrival => ({ offset: randomInteger(random, 24, 38), rise: 0 }),
  prompt: ({ offset }) =>
    `A horizontal ball touches an arc of radius ${R} at an offset of ${offset}. Draw the normal there, and the ball’s way out. Then calculate the angle at which it leaves, and check your drawing with a protractor.`,
  answer: ({ offset }) => shotAt(offset).out,
  unit: '°',
  digits: 1,
  working: ({ offset }) => [
    `The normal runs from the centre through the contact. Its tilt is the arcsine of ${offset} ÷ ${R}, which is ${degrees(shotAt(offset).tilt, 2)}.`,
    `The ball leaves at twice that: ${degrees(shotAt(offset).out)}.`,
  ],
  sketch,
});

const fallingBall = problem({
  generate: (random): Arrival => ({
    offset: randomItem(random, [20, 25, 30]),
    rise: -randomItem(random, [45, 50, 55]),
  }),
  prompt: ({ offset, rise }) =>
    `This ball is falling at ${degrees(-rise)}, and touches the same arc at an offset of ${offset}. Draw its way out, and calculate the angle, counting upwards as positive. Has the paddle made its path steeper or flatter?`,
  answer: ({ offset, rise }) => shotAt(offset, rise).out,
  unit: '°',
  digits: 1,
  working({ offset, rise }) {
    const { tilt, out } = shotAt(offset, rise);
    return [
      `Falling makes $α$ = ${degrees(rise)}. The tilt $θ$ is the arcsine of ${num(offset / R)}, or ${degrees(tilt, 2)}.`,
      `So $β = α + 2θ$ = ${degrees(out)}. The ball is still falling, but its path is flatter.`,
    ];
  },
  sketch,
});

const ownGoal = problem({
  generate: (random) => ({
    arcRadius: 10 * randomInteger(random, 8, 15),
    rise: randomItem(random, [40, 50, 60]),
  }),
  prompt: ({ arcRadius, rise }) =>
    `In your game, no ball arrives more steeply than ${degrees(rise)}. How high, from end to end, can you make an arc of radius ${arcRadius} before its face can send a ball backwards?`,
  answer: ({ arcRadius, rise }) => 2 * arcRadius * sin(toRadians((90 - rise) / 2)),
  digits: 1,
  working({ arcRadius, rise }) {
    const tilt = (90 - rise) / 2;
    return [
      `The worst case is the steepest rising ball on the top end. It goes straight up when ${degrees(rise)} + $2θ$ = 90°, so $θ$ = ${degrees(tilt)}.`,
      `The height is the chord: $L$ = 2 × ${arcRadius} × sin ${degrees(tilt)} = ${num(2 * arcRadius * sin(toRadians(tilt)), 1)}.`,
    ];
  },
});

export const worksheet = [levelBall, fallingBall, howSteep, yourSwing, ownGoal];
