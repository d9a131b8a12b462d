import { defineFigure, label, num, polyline, range, spot, toggle } from '../../../kit/index.ts';
import { moveThenLook } from '../../../physics/flawed/tunnelling.ts';
import { vec } from '../../../physics/math/vector.ts';
import { longWall, RADIUS, REACH, sweep } from '../setting.ts';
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
const wall = longWall();

export default defineFigure({
  title: 'Faster, until it slips through',
  view: { x: -83, y: -33, width: 152, height: 68 },
  narrow: { x: -81, y: -42, width: 148, height: 88 },
  params: {
    speed: range(20, {
      label: 'Sideways speed',
      role: 'velocity',
      min: 4,
      max: 22,
      step: 1,
      unit: 'px a frame',
    }),
    fix: toggle(false, { label: 'Sweep', role: 'measure' }),
  },
  cases: {
    slow: { params: { speed: 6, fix: false }, step: FRAMES },
    before: { params: { speed: 20, fix: false }, step: 2 },
    after: { params: { speed: 20, fix: false }, step: 3 },
    pushed: { params: { speed: 11, fix: false }, step: 3 },
    fixed: { params: { speed: 20, fix: true }, step: FRAMES },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    steps: FRAMES,
    opening: FRAMES,
    // At every speed, frame 2 finds the ball one pixel short of the wall.
    init: ({ speed }) =>
      startFilm({
        position: vec(-REACH - 1 - 2 * speed, -20),
        velocity: vec(speed, 8),
        radius: RADIUS,
      }),
    step: (film, { fix }) => shootFrame(film, fix ? sweep : moveThenLook, [wall]),
  },
  measure: (_, { ball: { position } }) => ({ x: position.x, through: position.x > 0 }),
  draw: ({ through, state }, { pixel }) => {
    const gap = (1.2 * RADIUS) / pixel + 5;
    return [
      zone(wall),
      solid(wall),
      through && polyline(state.frames, { role: 'ball', width: 1.25, opacity: 0.5 }),
      drawFilm(state),
      state.frames.slice(0, -1).map((at) => spot(at, { role: 'ball', size: 2.5 })),
      through && [
        label(state.ball.position, 'our ball', { role: 'ball', side: 'below', gap }),
        label(state.truth.position, 'a real ball', {
          role: 'measure',
          side: 'below',
          gap,
          term: 'truth',
        }),
      ],
    ];
  },
  record: ({ state }) => recordFilm(state),
  describe: ({ speed, through }) =>
    `At ${num(speed)} pixels a frame, the ball ${through ? 'has gone through the wall' : 'is on the near side of the wall'}.`,
});
