import {
  arrow,
  balloon,
  defineFigure,
  ghost,
  grid,
  label,
  labelAlong,
  num,
  pair,
  point,
  spot,
} from '../../../kit/index.ts';
import { add, advance, length, subtract, vec, ZERO } from '../../../physics/math/vector.ts';
import { balloonParam, ON_GRID } from '../../shared/pegboard.ts';
import { FLIGHT } from '../numbers.ts';

const { start: START, velocity, seconds } = FLIGHT;
const [RATE, RADIUS] = [60, 0.55];
const WHOLE_SECONDS = Array.from({ length: seconds + 1 }, (_, second) => second);

export default defineFigure({
  title: 'Position plus velocity times time',
  view: { x: -1.4, y: -0.8, width: 15, height: 7.6 },
  narrow: { x: -0.6, y: -1.2, width: 13, height: 8.6 },
  params: {
    start: { ...balloonParam(START, { x: 1, y: 4, width: 2, height: 2 }), label: 'Start $p$' },
    v: point(velocity.x, velocity.y, {
      label: 'Velocity $v$',
      role: 'velocity',
      term: 'v',
      within: { x: -0.5, y: -1.6, width: 3.7, height: 2 },
      ...ON_GRID,
    }),
  },
  handles: {
    start: { reach: () => RADIUS },
    v: { at: ({ start, v }) => add(start, v), from: (to, { start }) => subtract(to, start) },
  },
  cases: { worked: { params: { start: START, v: velocity }, step: seconds * RATE } },
  simulation: {
    dt: 1 / RATE,
    steps: seconds * RATE,
    opening: seconds * RATE,
    autoplay: true,
    init: ({ start }) => ({ frames: 0, position: start }),
    step(state, { start, v }) {
      state.frames += 1;
      state.position = advance(start, v, state.frames / RATE);
    },
  },
  measure: (_params, { frames, position }) => ({ time: frames / RATE, position }),
  draw: ({ start, v, time, position }) => [
    grid(1),
    WHOLE_SECONDS.filter((second) => second <= time).map((second) => [
      second < time && ghost(advance(start, v, second), RADIUS, { term: 'ghosts' }),
      (second === 0 || length(v) > 1.5) &&
        label(add(advance(start, v, second), vec(0.3, RADIUS)), `${second} s`, {
          role: 'muted',
          side: vec(1, 2),
          size: 13,
        }),
    ]),
    balloon(position, RADIUS, { term: 'now', glass: true }),
    arrow(ZERO, start, { role: 'ball', term: 'p' }),
    arrow(ZERO, position, { role: 'measure', term: 'now' }),
    arrow(start, position, { role: 'velocity', width: 2, dash: 'dashed', term: 'travel' }),
    arrow(start, add(start, v), { role: 'velocity', width: 4, term: 'v' }),
    spot(ZERO),
    labelAlong(ZERO, start, '$p$', { role: 'ball', term: 'p', awayFrom: vec(9, 0), size: 16 }),
    labelAlong(start, add(start, v), '$v$', {
      role: 'velocity',
      term: 'v',
      awayFrom: vec(9, 9),
      size: 16,
    }),
    labelAlong(ZERO, position, '$p + vt$', {
      role: 'measure',
      term: 'now',
      awayFrom: vec(0, 9),
      size: 16,
    }),
  ],
  record: ({ position }) => ({
    'x (squares)': position.x,
    'y (squares)': position.y,
  }),
  values: ({ start, v, time, position }) => ({
    p: pair(start),
    v: pair(v),
    t: num(time),
    now: pair(position),
  }),
  describe: ({ start, v, time, position }) =>
    `Starting at ${pair(start)} with velocity ${pair(v)}, after ${num(time)} seconds the balloon is at ${pair(position)}.`,
});
