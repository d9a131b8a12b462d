import { arrow, ball, defineFigure, label, line, range } from '../../../kit/index.ts';
import { steerOrReflect } from '../../../physics/steer.ts';
import { angleOf, fromAngle, toRadians } from '../../../physics/trig.ts';
import { advance } from '../../../physics/vector.ts';
import { degrees, FORWARD, PADDLE, paddlePicture, RADIUS, touchAt } from '../bench.ts';

const OFFSETS = [-40, -20, 0, 20, 40];
const FLIGHT = 88;

export default defineFigure({
  title: 'The fan of shots',
  view: { x: -200, y: -146, width: 560, height: 292, yUp: true },
  narrow: { x: -70, y: -146, width: 270, height: 292 },
  params: {
    rise: range(-15, {
      label: 'Arrives rising at',
      role: 'muted',
      min: -60,
      max: 60,
      step: 1,
      unit: '°',
    }),
    widest: range(45, {
      label: 'Maximum angle',
      role: 'velocity',
      min: 0,
      max: 85,
      step: 1,
      unit: '°',
    }),
  },
  cases: { narrow: { params: { widest: 10 } }, wide: { params: { widest: 80 } } },
  measure({ rise, widest }) {
    const velocity = fromAngle(toRadians(180 - rise));
    const shots = OFFSETS.map((offset) => {
      const arrived = { position: touchAt(offset), velocity, radius: RADIUS };
      return { ...arrived, way: steerOrReflect(arrived, FORWARD, PADDLE, toRadians(widest)) };
    });
    return { shots };
  },
  draw: ({ shots }) => [
    shots.map(({ position, velocity }) =>
      line(advance(position, velocity, -60), position, {
        role: 'muted',
        width: 1.5,
        dash: 'dotted',
        term: 'arriving',
      }),
    ),
    paddlePicture(PADDLE),
    shots.map(({ position, way }) => [
      arrow(position, advance(position, way, FLIGHT - RADIUS - 2), {
        role: 'velocity',
        term: 'fan',
      }),
      ball(advance(position, way, FLIGHT), RADIUS),
      label(advance(position, way, FLIGHT), degrees(angleOf(way)), {
        role: 'velocity',
        term: 'fan',
        side: 'right',
        gap: 21,
      }),
    ]),
  ],
  describe: ({ rise, widest }) =>
    `Five balls arrive rising at ${rise}°, and leave in an even fan from ${widest}° down to ${widest}° up.`,
});
