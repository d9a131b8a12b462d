import {
  angleMark,
  arrow,
  ball,
  defineFigure,
  dimension,
  label,
  line,
  num,
  range,
} from '../../../kit/index.ts';
import { paddleAngle } from '../../../physics/arcade/paddle-angle.ts';
import { fromAngle, toDegrees } from '../../../physics/math/trig.ts';
import { add, vec } from '../../../physics/math/vector.ts';
import {
  degrees,
  FORWARD,
  GUIDE,
  HALF,
  HEIGHT,
  PADDLE,
  paddlePicture,
  RADIUS,
  shotFrom,
  touchAt,
} from '../bench.ts';

const ARROW = 62;
const OTHER_HITS = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1].map((share) => share * HALF);

export default defineFigure({
  title: 'The place of the hit chooses the angle',
  view: { x: -160, y: -90, width: 360, height: 180, yUp: true },
  narrow: { x: -92, y: -90, width: 190, height: 180 },
  params: {
    offset: range(20, { label: 'Offset $y$', role: 'ball', min: -HALF, max: HALF, step: 1 }),
  },
  handles: { offset: { at: ({ offset }) => touchAt(offset), from: ({ y }) => y } },
  cases: {
    middle: { params: { offset: 0 } },
    end: { params: { offset: HALF } },
    worked: { params: { offset: 20 } },
  },
  measure: ({ offset }) => ({ angle: paddleAngle(offset, HEIGHT) }),
  draw({ offset, angle }) {
    const center = touchAt(offset);
    const shot = shotFrom(offset, ARROW);
    return [
      OTHER_HITS.map((other) =>
        arrow(touchAt(other), add(touchAt(other), shotFrom(other, ARROW)), {
          role: 'velocity',
          width: 1.25,
          opacity: 0.22,
        }),
      ),
      arrow(vec(-8, 52), vec(-8, 72), { role: 'muted', width: 1.5 }),
      label(vec(-8, 72), '$y$ is up', { role: 'muted' }),
      line(vec(-34, 0), vec(-16, 0), GUIDE),
      line(vec(-34, offset), add(center, vec(ARROW + 12, 0)), GUIDE),
      paddlePicture(PADDLE),
      line(vec(-62, -HALF), vec(-62, HALF), { role: 'muted', width: 1.25, term: 'scale' }),
      [-1, 0, 1].map((mark) => [
        line(vec(-64, mark * HALF), vec(-60, mark * HALF), { role: 'muted', width: 1.25 }),
        label(vec(-64, mark * HALF), num(mark), { role: 'muted', side: 'left', term: 'scale' }),
      ]),
      label(vec(-62, HALF + 4), 'scale', { role: 'muted', term: 'scale', gap: 10 }),
      arrow(vec(-54, offset), vec(-62, offset), { role: 'measure', term: 'scale' }),
      offset !== 0 && dimension(vec(-26, 0), vec(-26, offset), { role: 'measure', term: 'y' }),
      label(vec(-28, offset / 2), `$${num(offset)}$`, { role: 'measure', term: 'y', side: 'left' }),
      angleMark(center, FORWARD, shot, { role: 'velocity', size: 76, term: 'angle' }),
      arrow(center, add(center, shot), { role: 'velocity', width: 3, term: 'angle' }),
      label(add(center, fromAngle(angle, ARROW)), degrees(angle), {
        role: 'velocity',
        term: 'angle',
        side: offset === 0 ? 'above' : 'right',
        size: 16,
        readout: true,
      }),
      ball(center, RADIUS, { term: 'ball' }),
    ];
  },
  values: ({ offset, angle }) => ({
    offset: num(offset),
    scale: num(offset / HALF, 3),
    angle: num(toDegrees(angle), 1),
  }),
  describe: ({ offset, angle }) => `A ball at offset ${num(offset)} leaves at ${degrees(angle)}.`,
});
