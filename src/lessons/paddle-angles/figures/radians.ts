import { angleMark, arc, defineFigure, label, line, num, range, spot } from '../../../kit/index.ts';
import { atan2, fromAngle, toDegrees, toRadians } from '../../../physics/math/trig.ts';
import { ZERO } from '../../../physics/math/vector.ts';
import { FORWARD, GUIDE } from '../bench.ts';

const RADIUS = { role: 'surface', term: 'radius' } as const;
const ARC = { role: 'measure', term: 'arc' } as const;

export default defineFigure({
  title: 'An angle measured by its arc',
  view: { x: -2, y: -0.3, width: 4, height: 1.65, yUp: true },
  narrow: { x: -1.4, y: -0.3, width: 2.8, height: 1.7 },
  params: {
    angle: range(100, { label: 'Angle', role: 'velocity', min: 0, max: 180, step: 1, unit: '°' }),
  },
  handles: {
    angle: {
      at: ({ angle }) => fromAngle(toRadians(angle)),
      from: ({ x, y }) => toDegrees(atan2(y > 0 ? y : 0, x)),
    },
  },
  cases: {
    one: { params: { angle: 57 } },
    half: { params: { angle: 180 } },
    widest: { params: { angle: 45 } },
  },
  measure: ({ angle }) => ({ radians: toRadians(angle) }),
  draw: ({ radians }) => [
    arc(ZERO, 1, 0, Math.PI, GUIDE),
    [1, 2, 3].map((mark) => [
      line(fromAngle(mark, 0.95), fromAngle(mark, 1.05), { role: 'muted', width: 1.5 }),
      label(fromAngle(mark, 1.1), num(mark), { role: 'muted', side: fromAngle(mark), gap: 8 }),
    ]),
    angleMark(ZERO, FORWARD, fromAngle(radians), { role: 'velocity', size: 40 }),
    line(ZERO, fromAngle(radians), { ...RADIUS, width: 1.5 }),
    line(ZERO, FORWARD, { ...RADIUS, width: 4 }),
    arc(ZERO, 1, 0, radians, { ...ARC, width: 4 }),
    spot(ZERO, { ...RADIUS, size: 4 }),
    spot(fromAngle(radians), { ...ARC, size: 6 }),
    label(fromAngle(0, 0.5), 'radius 1', { ...RADIUS, side: 'below', gap: 8 }),
    label(fromAngle(radians / 2, 0.72), `arc ${num(radians)}`, {
      ...ARC,
      side: 'center',
      readout: true,
    }),
  ],
  readouts: ({ angle, radians }) => [
    { label: 'degrees', value: `${num(angle)}°`, role: 'velocity' },
    { label: 'radians', value: num(radians), ...ARC },
  ],
  values: ({ angle, radians }) => ({ degrees: num(angle), radians: num(radians) }),
  describe: ({ angle, radians }) =>
    `At ${num(angle)}°, the arc is ${num(radians)} times as long as the radius, so the angle is ${num(radians)} radians.`,
});
