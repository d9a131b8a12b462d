import {
  arrow,
  ball,
  defineFigure,
  label,
  line,
  panel,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { steerOrReflect } from '../../../physics/arcade/steer.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { angleOf, fromAngle, toRadians } from '../../../physics/math/trig.ts';
import { advance, type Vec2 } from '../../../physics/math/vector.ts';
import { degrees, FORWARD, PADDLE, paddlePicture, RADIUS, touchAt } from '../bench.ts';

const OFFSETS = [-40, -20, 0, 20, 40];
const FLIGHT = 88;
const VIEWS = {
  view: { x: -80, y: -146, width: 310, height: 306, yUp: true },
  narrow: { x: -26, y: -146, width: 200, height: 320 },
};

type Shot = Record<'position' | 'velocity' | 'way', Vec2>;

function volley(shots: readonly Shot[], steers: boolean): Drawing {
  const look = { role: 'velocity', term: steers ? 'fan' : 'mirror' } as const;
  return [
    shots.map(({ position, velocity }) =>
      line(advance(position, velocity, -70), position, {
        role: 'muted',
        width: 1.5,
        dash: 'dotted',
        term: 'arriving',
      }),
    ),
    paddlePicture(PADDLE, steers),
    shots.map(({ position, way }) => {
      const end = advance(position, way, FLIGHT);
      return [
        arrow(position, advance(position, way, FLIGHT - RADIUS - 2), look),
        ball(end, RADIUS),
        label(advance(end, FORWARD, RADIUS), degrees(angleOf(way)), {
          ...look,
          side: 'right',
          size: 13,
        }),
      ];
    }),
  ];
}

export default defineFigure({
  title: 'Five shots off a mirror, and the fan from a paddle that steers',
  panels: { mirror: { title: 'A mirror', ...VIEWS }, rule: { title: 'Our rule', ...VIEWS } },
  arrange: 'row',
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
    return { shots, mirrored: shots.map((shot) => ({ ...shot, way: reflect(velocity, FORWARD) })) };
  },
  draw: ({ shots, mirrored }) => [
    panel('mirror', volley(mirrored, false)),
    panel('rule', volley(shots, true)),
  ],
  describe: ({ rise, widest }) =>
    `Five balls arrive ${rise < 0 ? 'falling' : 'rising'} at ${Math.abs(rise)}°. They all leave a mirror at that angle, but leave our paddle in an even fan from ${widest}° down to ${widest}° up.`,
});
