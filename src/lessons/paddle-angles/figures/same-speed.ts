import {
  angleMark,
  arc,
  arrow,
  ball,
  defineFigure,
  label,
  line,
  num,
  range,
  rightAngle,
} from '../../../kit/index.ts';
import { steerOffPaddle } from '../../../physics/paddle-angle.ts';
import { angleOf, fromAngle, toDegrees, toRadians } from '../../../physics/trig.ts';
import { perpendicular, scale, vec, ZERO } from '../../../physics/vector.ts';
import { FORWARD, GUIDE, SPEED } from '../bench.ts';

export default defineFigure({
  title: 'Every shot has the same speed',
  view: { x: -330, y: -250, width: 1000, height: 500, yUp: true },
  narrow: { x: -60, y: -250, width: 480, height: 500 },
  params: {
    angle: range(22.5, {
      label: 'Angle $β$',
      role: 'velocity',
      min: -45,
      max: 45,
      step: 0.5,
      unit: '°',
    }),
  },
  handles: {
    angle: {
      at: ({ angle }) => fromAngle(toRadians(angle), SPEED),
      from: (position) => toDegrees(angleOf(position)),
    },
  },
  cases: { worked: { params: { angle: 22.5 } }, steepest: { params: { angle: 45 } } },
  measure: ({ angle }) => ({ shot: steerOffPaddle(vec(-SPEED, 0), toRadians(angle), 1) }),
  draw({ shot }) {
    const foot = vec(shot.x, 0);
    const up = shot.y < 0 ? -1 : 1;
    return [
      arc(ZERO, SPEED, -0.9, 0.9, { ...GUIDE, width: 1.5, term: 'circle' }),
      Math.abs(shot.y) > 30 && rightAngle(foot, vec(-1, 0), vec(0, up)),
      angleMark(ZERO, FORWARD, shot, { role: 'velocity', size: 64, term: 'angle' }),
      line(ZERO, foot, { role: 'measure', width: 2.5, term: 'across' }),
      line(foot, shot, { role: 'measure', width: 2.5, term: 'up' }),
      arrow(ZERO, shot, { role: 'velocity', width: 3, term: 'v' }),
      ball(ZERO, 24),
      label(scale(shot, 0.5), `speed ${SPEED}`, {
        role: 'velocity',
        term: 'v',
        side: scale(perpendicular(shot), up),
      }),
      label(scale(foot, 0.55), `${num(shot.x, 0)} across`, {
        role: 'measure',
        term: 'across',
        side: vec(0, -up),
      }),
      label(vec(SPEED, shot.y / 2), `${num(Math.abs(shot.y), 0)} ${up > 0 ? 'up' : 'down'}`, {
        role: 'measure',
        term: 'up',
        side: 'right',
      }),
    ];
  },
  values: ({ shot }) => ({ across: num(shot.x, 3), up: num(shot.y, 3) }),
  describe: ({ angle, shot }) =>
    `At ${num(angle)}°, a speed of ${SPEED} is ${num(shot.x, 0)} across and ${num(shot.y, 0)} up.`,
});
