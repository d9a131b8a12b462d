import {
  angleMark,
  arc,
  arrow,
  ball,
  defineFigure,
  fixed,
  ghost,
  label,
  labelAlong,
  num,
  polygon,
  range,
  spot,
} from '../../../kit/index.ts';
import { atan2, rotate, toDegrees, toRadians } from '../../../physics/math/trig.ts';
import { distance, subtract, vec, ZERO } from '../../../physics/math/vector.ts';
import { verletStep } from '../../../physics/motion/verlet.ts';

const CURRENT = vec(0, 1);
const LARGE = { role: 'measure', term: 'large' } as const;
const MOVE = { role: 'velocity', term: 'move' } as const;
const NUDGE = { role: 'normal', term: 'nudge' } as const;

export default defineFigure({
  title: 'The nudge that keeps a planet on a circle',
  view: { x: -1.7, y: -0.22, width: 3.4, height: 1.7, yUp: true },
  narrow: { x: -0.95, y: -0.22, width: 2.15, height: 1.7 },
  params: {
    turn: range(40, { label: 'Turn in a step', min: 20, max: 50, step: 1, unit: '°' }),
  },
  handles: {
    turn: {
      at: ({ turn }) => rotate(CURRENT, -toRadians(turn)),
      from: ({ x, y }) => toDegrees(atan2(x, y)),
    },
  },
  measure({ turn }) {
    const [previous, next] = [turn, -turn].map((angle) => rotate(CURRENT, toRadians(angle)));
    const coasted = verletStep(CURRENT, previous, ZERO, 1);
    return {
      previous,
      next,
      coasted,
      move: distance(CURRENT, next),
      nudge: distance(coasted, next),
    };
  },
  draw: ({ previous, next, coasted }) => [
    arc(ZERO, 1, 0.3, Math.PI - 0.45, { role: 'muted', width: 1, dash: 'dashed' }),
    polygon([ZERO, CURRENT, next], { ...LARGE, fill: 0.12, width: 1.5 }),
    polygon([CURRENT, coasted, next], { role: 'normal', term: 'small', fill: 0.16, width: 0 }),
    angleMark(ZERO, next, CURRENT, { size: 44 }),
    angleMark(CURRENT, subtract(next, CURRENT), subtract(coasted, CURRENT), { size: 44 }),
    ghost(previous, 0.04),
    arrow(previous, CURRENT, { ...MOVE, width: 1.5 }),
    arrow(CURRENT, coasted, { ...MOVE, dash: 'dashed' }),
    arrow(CURRENT, next, MOVE),
    arrow(coasted, next, { ...NUDGE, width: 3 }),
    spot(ZERO, { role: 'normal', size: 9 }),
    spot(next, { role: 'measure' }),
    ball(CURRENT, 0.04),
    label(ZERO, 'star', { role: 'normal', side: 'below', gap: 12 }),
    labelAlong(ZERO, CURRENT, '$r$', { ...LARGE, side: 'left' }),
    labelAlong(ZERO, next, '$r$', { ...LARGE, awayFrom: CURRENT }),
    labelAlong(previous, CURRENT, 'last move', { ...MOVE, awayFrom: ZERO, gap: 14 }),
    labelAlong(CURRENT, coasted, 'its copy', { ...MOVE, awayFrom: ZERO }),
    labelAlong(CURRENT, next, 'move', { ...MOVE, side: 'below', gap: 12 }),
    labelAlong(coasted, next, 'nudge', { ...NUDGE, side: 'right', gap: 14 }),
  ],
  readouts: ({ move, nudge }) => [
    { label: 'move ÷ $r$', value: fixed(move, 2), ...LARGE },
    { label: 'nudge ÷ move', value: fixed(nudge / move, 2), role: 'normal', term: 'small' },
  ],
  values: ({ move }) => ({ fraction: fixed(move, 2) }),
  describe: ({ turn, move, nudge }) =>
    `With a turn of ${turn}° in each step, the move is ${num(move)} of the radius, and the nudge is ${num(nudge / move)} of the move.`,
});
