import {
  ball,
  defineFigure,
  endlessLine,
  fixed,
  label,
  line,
  num,
  panel,
  plot,
  plotPanel,
  polyline,
  range,
  spot,
  toggle,
  wall,
} from '../../../kit/index.ts';
import { fallAndBounce, reachableHeight } from '../../../physics/collision/floor-bounce.ts';
import type { AxisMotion } from '../../../physics/collision/walls.ts';
import { fallThenFold } from '../../../physics/flawed/wall-bounce.ts';
import { vec } from '../../../physics/math/vector.ts';
import { DROP, RADIUS } from '../numbers.ts';
import { FRAME_BY_FRAME } from './motion.ts';
import { trueRing } from './scenery.ts';

const { gravity, dt, lastFrameAbove } = DROP;
const FRAMES = 210;
const energyOf = (motion: AxisMotion): number => reachableHeight(motion, 0, gravity);

export default defineFigure({
  title: 'Energy from nowhere',
  panels: {
    room: {
      view: { x: -36, y: -112, width: 72, height: 132 },
      narrow: { x: -90, y: -104, width: 180, height: 126 },
    },
    graph: plotPanel(1.6, 1.6),
  },
  params: {
    drop: range(DROP.height, {
      label: 'Dropped from',
      role: 'ball',
      min: 20,
      max: 50,
      step: 1,
      unit: 'px',
    }),
    fix: toggle(false, { label: 'Bounce at the instant of contact', role: 'measure' }),
  },
  cases: {
    before: { params: { drop: DROP.height, fix: false }, step: lastFrameAbove },
    after: { params: { drop: DROP.height, fix: false }, step: lastFrameAbove + 1 },
    timed: { params: { drop: DROP.height, fix: true }, step: lastFrameAbove + 1 },
    fixed: { params: { drop: DROP.height, fix: true }, play: true },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 2 * dt,
    steps: FRAMES,
    opening: FRAMES,
    init: ({ drop }) => {
      const released: AxisMotion = { position: -drop, velocity: 0 };
      return { trial: released, right: released, history: [released] };
    },
    step(state, { fix }) {
      state.trial = (fix ? fallAndBounce : fallThenFold)(state.trial, 0, gravity, dt);
      state.right = fallAndBounce(state.right, 0, gravity, dt);
      state.history.push(state.trial);
    },
  },
  measure: (_params, { trial }) => ({ height: -trial.position, energy: energyOf(trial) }),
  draw: ({ drop, height, energy, state: { trial, right, history } }, { view }) => [
    panel('room', [
      wall(vec(view.x, RADIUS), vec(-view.x, RADIUS), vec(0, 1), 4),
      endlessLine(vec(0, -drop), vec(1, -drop), { role: 'muted', width: 1.25, dash: 'dashed' }),
      line(vec(-24, -energy), vec(-6, -energy), { role: 'velocity', width: 3, term: 'energy' }),
      label(vec(-15, -energy - RADIUS), 'could reach', {
        role: 'velocity',
        term: 'energy',
        gap: 3,
      }),
      ball(vec(-15, trial.position), RADIUS, { term: 'p' }),
      trueRing(vec(15, right.position)),
      label(vec(-15, RADIUS + 4), 'ours', { role: 'ball', side: 'below', gap: 3 }),
      label(vec(15, RADIUS + 4), 'real', { role: 'measure', side: 'below', gap: 3 }),
    ]),
    panel(
      'graph',
      plot(
        {
          x: { from: 0, to: FRAMES, label: 'frame' },
          y: { from: 0, to: 100, label: 'height in pixels' },
        },
        [
          line(vec(0, drop), vec(FRAMES, drop), { role: 'muted', width: 1.25, dash: 'dashed' }),
          polyline(
            history.map(({ position }, frame) => vec(frame, -position)),
            { role: 'ball', term: 'p' },
          ),
          polyline(
            history.map((motion, frame) => vec(frame, energyOf(motion))),
            { role: 'velocity', width: 3, term: 'energy' },
          ),
          spot(vec(history.length - 1, height), { role: 'ball' }),
          label(vec(Math.max(20, history.length - 20), energy), 'energy', {
            role: 'velocity',
            term: 'energy',
          }),
        ],
      ),
    ),
  ],
  readouts: ({ height, energy, state }) => [
    { label: 'height', value: `${fixed(height, 2)} px`, role: 'ball', term: 'p' },
    { label: 'speed', value: `${fixed(Math.abs(state.trial.velocity))} px/s` },
    { label: 'could reach', value: `${fixed(energy, 2)} px`, role: 'velocity', term: 'energy' },
  ],
  record: ({ height, energy, state }) => ({
    'height (px)': height,
    'downward velocity (px/s)': state.trial.velocity,
    'could reach (px)': energy,
  }),
  describe: ({ drop, energy }) =>
    `Dropped from ${drop} pixels, the ball now has the energy to reach ${num(energy)}.`,
});
