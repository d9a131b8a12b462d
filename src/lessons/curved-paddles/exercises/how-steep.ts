import { numberExercise } from '../../../exercises/types.ts';
import { arcPaddleOutline } from '../../../games/pong/paddle-picture.ts';
import { arrow, dimension, ghost, label, line, num, spot } from '../../../kit/index.ts';
import { arcCenter } from '../../../physics/geometry/arc.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { toRadians } from '../../../physics/math/trig.ts';
import { advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { degrees, GUIDE, PADDLE, SEE_THROUGH, shotAt } from '../bench.ts';

type Arrival = Record<'radius' | 'centerOffset', number>;

const R = PADDLE.arcRadius;
const hub = arcCenter(PADDLE);

const contactOffset = ({ radius, centerOffset }: Arrival): number =>
  (centerOffset * R) / (R + radius);
const shotOf = (arrival: Arrival): ReturnType<typeof shotAt> => shotAt(contactOffset(arrival));

function centerOf(arrival: Arrival): Vec2 {
  const { contact, normal } = shotOf(arrival);
  return advance(contact, normal, arrival.radius);
}

export default numberExercise({
  title: 'How steep is the shot?',
  generate: (random): Arrival => ({
    radius: randomItem(random, [10, 15, 20, 25]),
    centerOffset: randomInteger(random, 30, 52),
  }),
  prompt: ({ radius, centerOffset }) =>
    `A horizontal ball of radius $r = ${radius}$ meets an arc of radius $R = ${R}$. Its centre is $y_b = ${centerOffset}$ above the paddle’s middle. At how many degrees above the horizontal does it leave?`,
  answer: (arrival) => shotOf(arrival).out,
  unit: '°',
  digits: 1,
  tolerance: 0.3,
  mistakes: [
    {
      value: (arrival) => shotOf(arrival).tilt,
      message: 'That is the tilt of the normal. The ball leaves as far again above it.',
    },
    {
      value: ({ centerOffset }) => shotAt(centerOffset).out,
      message:
        'You used the centre’s offset. The contact is nearer the middle, by the factor $R / (R + r)$.',
    },
    {
      value: ({ centerOffset, radius }) => shotAt(centerOffset - radius).out,
      message:
        'You took a whole radius off the offset. The contact isn’t straight below the centre: it is one radius away along the normal.',
    },
    {
      value: (arrival) => toRadians(shotOf(arrival).out),
      message: 'That is the right angle in radians. Multiply by 180 ÷ π for degrees.',
    },
  ],
  hints: [
    'Find the contact’s offset first: $y = y_b × R / (R + r)$.',
    'The tilt is the arcsine of $y / R$, which a calculator may call sin⁻¹. A horizontal ball leaves at twice the tilt.',
  ],
  working(arrival) {
    const [y, { tilt, out }] = [contactOffset(arrival), shotOf(arrival)];
    return [
      `The contact’s offset is $y = ${arrival.centerOffset} × ${R} ÷ ${R + arrival.radius} = ${num(y)}$.`,
      `The tilt is the arcsine of ${num(y / R, 4)}, which is ${degrees(tilt, 2)}.`,
      `The ball leaves at twice that: ${degrees(out)}.`,
    ];
  },
  sketch: {
    view: { x: -112, y: -58, width: 232, height: 174, yUp: true },
    draw(arrival) {
      const center = centerOf(arrival);
      return [
        line(hub, vec(110, 0), GUIDE),
        arcPaddleOutline(PADDLE, SEE_THROUGH),
        line(hub, shotOf(arrival).contact, { role: 'surface', width: 1.5 }),
        spot(hub, { role: 'surface', size: 4 }),
        ghost(center, arrival.radius, { role: 'ball', fill: 0.15, dash: undefined }),
        spot(center, { role: 'ball', size: 3 }),
        arrow(vec(110, center.y), vec(center.x + arrival.radius + 3, center.y), {
          role: 'velocity',
          dash: 'dotted',
        }),
        dimension(vec(70, 0), vec(70, center.y), { role: 'ball' }),
        label(vec(70, center.y / 2), '$y_b$', { role: 'ball', side: 'right' }),
        label(advance(hub, shotOf(arrival).normal, R / 2), '$R$', { role: 'surface' }),
      ];
    },
    solved(arrival) {
      const [center, { contact, leaving }] = [centerOf(arrival), shotOf(arrival)];
      return [
        line(contact, center, { role: 'ball', width: 1.5 }),
        spot(contact, { role: 'measure', size: 4 }),
        arrow(center, advance(center, leaving, 68), { role: 'velocity' }),
      ];
    },
  },
});
