import {
  ball,
  defineFigure,
  fixed,
  ghost,
  label,
  num,
  pair,
  range,
  toggle,
} from '../../../kit/index.ts';
import { foldBetween } from '../../../physics/collision/walls.ts';
import { flipIfOutside } from '../../../physics/flawed/wall-bounce.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { HALL, RADIUS, THROW } from '../numbers.ts';
import {
  FRAME_BY_FRAME,
  recordOf,
  shootFrame,
  startFilm,
  truePath,
  truePosition,
} from './motion.ts';
import { ceiling, framesSoFar, trueRing, trueTrack } from './scenery.ts';

const FRAMES = 2;
const thrownFrom = (y: number): Ball => ({ ...THROW, position: vec(THROW.position.x, y) });

export default defineFigure({
  title: 'The bounce, close up',
  view: { x: 22, y: -22, width: 136, height: 74 },
  narrow: { x: 52, y: -22, width: 76, height: 74 },
  params: {
    startY: range(THROW.position.y, {
      label: 'Starting $y$',
      role: 'ball',
      min: 6,
      max: 24,
      step: 1,
    }),
    fix: toggle(false, { label: 'Correct the position', role: 'measure' }),
  },
  cases: {
    first: { params: { startY: 10, fix: false }, step: 1 },
    second: { params: { startY: 10, fix: false }, step: 2 },
    lucky: { params: { startY: 24, fix: false }, step: 2 },
    fixed: { params: { startY: 10, fix: true }, step: 2 },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 0.9,
    steps: FRAMES,
    opening: FRAMES,
    init: ({ startY }) => startFilm(thrownFrom(startY)),
    step: (film, { fix }) => shootFrame(film, fix ? foldBetween : flipIfOutside, HALL),
  },
  measure: ({ startY }, { ball: { position }, frames }) => {
    const truth = truePosition(thrownFrom(startY), frames.length - 1, HALL);
    return {
      truth,
      error: distance(truth, position),
      track: truePath(thrownFrom(startY), FRAMES, HALL),
    };
  },
  draw: ({ truth, error, track, state }, { view, pixel }) => {
    const gap = (1.2 * RADIUS) / pixel + 7;
    return [
      ceiling(view),
      label(vec(view.x + 9 * pixel, RADIUS), `$y = ${RADIUS}$`, {
        role: 'surface',
        side: vec(1, -1),
        gap: 2,
        term: 'contact',
      }),
      trueTrack(track),
      ghost(track[1], RADIUS, { role: 'measure', width: 1.5, term: 'touch' }),
      framesSoFar(state.frames),
      ball(state.ball.position, RADIUS, { term: 'p' }),
      trueRing(truth),
      state.frames.map((at, frame) =>
        label(at, pair(at), { role: 'ball', side: frame ? vec(-1, 0.25) : 'right', gap }),
      ),
      error > 12 &&
        label(truth, 'a real ball', { role: 'measure', side: 'right', gap, term: 'truth' }),
    ];
  },
  readouts: ({ error, state }) => [
    { label: 'position', value: pair(state.ball.position), role: 'ball', term: 'p' },
    { label: 'velocity', value: pair(state.ball.velocity), role: 'velocity' },
    { label: 'out by', value: `${fixed(error, 0)} px`, role: 'measure', term: 'truth' },
  ],
  record: ({ error, state }) => ({ ...recordOf(state.ball), 'out by (px)': error }),
  describe: ({ error, state }) =>
    `The ball is at ${pair(state.ball.position)}, which is ${num(error)} pixels from where a real ball would be.`,
});
