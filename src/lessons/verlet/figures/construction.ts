import {
  arrow,
  ball,
  defineFigure,
  ghost,
  grid,
  label,
  labelAlong,
  pair,
  point,
  polyline,
  range,
  spot,
} from '../../../kit/index.ts';
import {
  add,
  advance,
  distance,
  normalize,
  subtract,
  vec,
  ZERO,
} from '../../../physics/math/vector.ts';
import { verletPath } from '../../../physics/motion/verlet-path.ts';
import { verletStep } from '../../../physics/motion/verlet.ts';

const HANDLE = { magnet: 1, step: 0.1 };
// Wherever the two are put within these, the next position stays in the frame.
const BEFORE = { x: 1, y: 1, width: 3, height: 3 };
const NOW = { x: 2.5, y: 2.6, width: 2.3, height: 1.4 };
const RADIUS = 0.3;

export default defineFigure({
  title: 'Repeat the last move, and add a nudge',
  view: { x: -0.9, y: -1.1, width: 17.4, height: 8.5, yUp: true },
  narrow: { x: -0.7, y: -1.1, width: 10.6, height: 8.5, yUp: true },
  params: {
    previous: point(1, 1, { label: 'Previous position', role: 'muted', within: BEFORE, ...HANDLE }),
    current: point(4, 3, { label: 'Current position', role: 'ball', within: NOW, ...HANDLE }),
    nudge: range(1, { label: 'Nudge', role: 'normal', min: 0, max: 2, step: 0.05 }),
  },
  cases: {
    coasting: { params: { nudge: 0 } },
    worked: { params: { previous: vec(1, 1), current: vec(4, 3), nudge: 1 } },
    lifted: { params: { previous: vec(1, 1), current: vec(4, 3.5), nudge: 1 } },
    dropped: { params: { previous: vec(4, 4), current: vec(4, 4), nudge: 0.5 } },
  },
  uses: { verletStep },
  measure({ previous, current, nudge }, _state, uses) {
    const acceleration = vec(0, -nudge);
    const next = uses.verletStep(current, previous, acceleration, 1);
    return {
      next,
      coasted: verletStep(current, previous, ZERO, 1),
      future: verletPath(next, current, () => acceleration, 1, 8),
    };
  },
  draw: ({ previous, current, nudge, coasted, next, future }) => [
    grid(1, { axes: true }),
    arrow(vec(0, 6.2), vec(0, 7.1), { role: 'muted', width: 1.5 }),
    label(vec(0, 6.8), '$y$ is up', { role: 'muted', side: 'right', gap: 10 }),
    polyline([current, ...future], { role: 'ball', width: 1.5, dash: 'dotted', term: 'future' }),
    future.slice(1).map((at) => spot(at, { role: 'ball', opacity: 0.55, term: 'future' })),
    ghost(previous, RADIUS, { term: 'previous' }),
    spot(next, { role: 'measure', size: 7, term: 'next' }),
    distance(previous, current) > RADIUS &&
      arrow(previous, advance(current, normalize(subtract(previous, current)), RADIUS), {
        role: 'velocity',
        term: 'move',
      }),
    arrow(current, coasted, { role: 'velocity', dash: 'dashed', term: 'move' }),
    nudge > 0 && arrow(coasted, next, { role: 'normal', width: 3, term: 'nudge' }),
    ball(current, RADIUS, { term: 'current' }),
    label(previous, '$x_{n-1}$', {
      role: 'muted',
      term: 'previous',
      side: vec(1, -1),
      size: 17,
      gap: 20,
    }),
    label(current, '$x_n$', {
      role: 'ball',
      term: 'current',
      side: vec(1, -1.5),
      size: 17,
      gap: 20,
    }),
    label(next, '$x_{n+1}$', { role: 'measure', term: 'next', side: 'below', size: 17, gap: 12 }),
    distance(previous, current) > 1 &&
      labelAlong(previous, current, 'last move', {
        role: 'velocity',
        term: 'move',
        awayFrom: add(current, vec(0, -9)),
      }),
    distance(previous, current) > 1 &&
      labelAlong(current, coasted, 'once more', {
        role: 'velocity',
        term: 'move',
        awayFrom: add(current, vec(0, -9)),
      }),
    nudge > 0 &&
      labelAlong(coasted, next, 'nudge', { role: 'normal', term: 'nudge', side: 'right' }),
  ],
  values: ({ previous, current, nudge, next }) => ({
    current: pair(current),
    move: pair(subtract(current, previous)),
    nudge: pair(vec(0, -nudge)),
    next: pair(next),
  }),
  describe: ({ previous, current, next }) =>
    `The ball was at ${pair(previous)} and is at ${pair(current)}. It will be at ${pair(next)} next.`,
});
