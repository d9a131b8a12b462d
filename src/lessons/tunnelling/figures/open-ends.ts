import {
  arc,
  defineFigure,
  label,
  line,
  pair,
  range,
  rectangle,
  toggle,
} from '../../../kit/index.ts';
import { moveBall } from '../../../physics/collision/move.ts';
import { firstHitOnSides } from '../../../physics/flawed/tunnelling.ts';
import { distanceToSegment } from '../../../physics/geometry/segment.ts';
import { vec } from '../../../physics/math/vector.ts';
import { RADIUS, sweep, type Method } from '../setting.ts';
import {
  drawFilm,
  FRAME_BY_FRAME,
  recordFilm,
  shootFrame,
  solid,
  startFilm,
  zone,
} from './film.ts';

const FRAMES = 5;
const wall = { a: vec(0, 0), b: vec(50, 0) };

const sidesOnly: Method = (ball, dt, walls) =>
  moveBall(ball, dt, (moving, motion) => firstHitOnSides(moving, motion, walls)).ball;

const sides = [
  rectangle(
    { x: wall.a.x, y: -RADIUS, width: wall.b.x - wall.a.x, height: 2 * RADIUS },
    { role: 'surface', fill: 0.09, width: 0 },
  ),
  [-RADIUS, RADIUS].map((y) =>
    line(vec(wall.a.x, y), vec(wall.b.x, y), { role: 'surface', width: 1.25, dash: 'dashed' }),
  ),
  arc(wall.a, RADIUS, Math.PI / 2, 1.5 * Math.PI, { role: 'ink', dash: 'dotted', width: 2.5 }),
  arc(wall.b, RADIUS, -Math.PI / 2, Math.PI / 2, { role: 'ink', dash: 'dotted', width: 2.5 }),
  label(vec(wall.a.x - 3, RADIUS), 'open end', { role: 'ink', side: 'below' }),
];

export default defineFigure({
  title: 'A capsule with open ends',
  view: { x: -58, y: -43, width: 124, height: 58 },
  narrow: { x: -48, y: -48, width: 104, height: 64 },
  params: {
    height: range(2, {
      label: 'Height above the wall',
      role: 'ball',
      min: 0,
      max: 8,
      step: 0.5,
      unit: 'px',
    }),
    fix: toggle(false, { label: 'Sweep the ends too', role: 'measure' }),
  },
  cases: {
    clear: { params: { height: 8, fix: false }, step: FRAMES },
    entering: { params: { height: 2, fix: false }, step: 3 },
    fixed: { params: { height: 2, fix: true }, step: FRAMES },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    steps: FRAMES,
    opening: FRAMES,
    init: ({ height }) =>
      startFilm({ position: vec(-38, -height), velocity: vec(14, 0), radius: RADIUS }),
    step: (film, { fix }) => shootFrame(film, fix ? sweep : sidesOnly, [wall]),
  },
  measure: (_, { ball: { position } }) => ({
    threaded: distanceToSegment(position, wall.a, wall.b) < RADIUS,
  }),
  draw: ({ fix, threaded, state }, { pixel }) => {
    const gap = (1.2 * RADIUS) / pixel + 6;
    return [
      fix ? zone(wall) : sides,
      drawFilm(state),
      solid(wall),
      threaded && [
        label(state.ball.position, 'our ball', { role: 'ball', gap }),
        label(state.truth.position, 'a real ball', {
          role: 'measure',
          side: vec(1, -0.6),
          gap,
          term: 'truth',
        }),
      ],
    ];
  },
  record: ({ state }) => recordFilm(state),
  describe: ({ threaded, state }) =>
    `The ball is at ${pair(state.ball.position)}, ${threaded ? 'with the wall running through it' : 'clear of the wall'}.`,
});
