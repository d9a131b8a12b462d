import {
  angleMark,
  arc,
  arrow,
  ball,
  defineFigure,
  label,
  line,
  num,
  panel,
  range,
  rightAngle,
  type Drawing,
} from '../../../kit/index.ts';
import { steerOffPaddle } from '../../../physics/arcade/paddle-angle.ts';
import { angleOf, fromAngle, toDegrees, toRadians } from '../../../physics/math/trig.ts';
import {
  length,
  perpendicular,
  scale,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { FORWARD, GUIDE, SPEED } from '../bench.ts';

const VIEWS = {
  view: { x: -50, y: -60, width: 470, height: 400, yUp: true },
  narrow: { x: -110, y: -56, width: 600, height: 386 },
};

function triangle(shot: Vec2, terms: Record<'v' | 'across' | 'up', string>): Drawing {
  const foot = vec(shot.x, 0);
  const [whole, across, up] = [terms.v, terms.across, terms.up].map(
    (term) => ({ role: 'velocity', term }) as const,
  );
  return [
    arc(ZERO, SPEED, -0.15, 1.1, { ...GUIDE, width: 1.5, term: 'circle' }),
    shot.y > 30 && rightAngle(foot, vec(-1, 0), vec(0, 1)),
    angleMark(ZERO, FORWARD, shot, { role: 'velocity', size: 64, term: 'angle' }),
    line(ZERO, foot, { ...across, dash: 'dotted' }),
    line(foot, shot, { ...up, dash: 'dotted' }),
    arrow(ZERO, shot, { ...whole, width: 3.5 }),
    ball(ZERO, 22),
    label(scale(shot, 0.5), `speed ${num(length(shot), 0)}`, {
      ...whole,
      side: perpendicular(shot),
      bold: true,
      readout: true,
    }),
    label(scale(foot, 0.55), `${num(shot.x, 0)} sideways`, {
      ...across,
      side: 'below',
      readout: true,
    }),
    label(vec(SPEED, shot.y / 2), `${num(shot.y, 0)} up`, { ...up, side: 'right', readout: true }),
  ];
}

export default defineFigure({
  title: 'A shot that keeps its speed, and one that doesn’t',
  panels: {
    kept: { title: 'Keep the speed', ...VIEWS },
    shortcut: { title: 'A shortcut', ...VIEWS },
  },
  params: {
    angle: range(22.5, {
      label: 'Angle $β$',
      role: 'velocity',
      min: 0,
      max: 45,
      step: 0.5,
      unit: '°',
    }),
  },
  handles: {
    angle: {
      at: ({ angle }) => fromAngle(toRadians(angle), SPEED),
      from: (position) => toDegrees(angleOf(position)),
      panel: 'kept',
    },
  },
  cases: { worked: { params: { angle: 22.5 } }, steepest: { params: { angle: 45 } } },
  measure({ angle }) {
    const shot = steerOffPaddle(vec(-SPEED, 0), toRadians(angle), 1);
    return { shot, hurried: scale(shot, SPEED / shot.x) };
  },
  draw: ({ shot, hurried }) => [
    panel('kept', triangle(shot, { v: 'v', across: 'across', up: 'up' })),
    panel('shortcut', triangle(hurried, { v: 'shortcut', across: 'shortcut', up: 'shortcut' })),
  ],
  values: ({ shot }) => ({ across: num(shot.x, 0), up: num(shot.y, 0) }),
  describe: ({ angle, shot, hurried }) =>
    `At ${num(angle)}°, a speed of ${SPEED} is ${num(shot.x, 0)} sideways and ${num(shot.y, 0)} up. Keeping ${SPEED} sideways would raise the speed to ${num(length(hurried), 0)}.`,
});
