import { ball, defineFigure, ghost, label, num, range } from '../../../kit/index.ts';
import { flipIfOutside } from '../../../physics/flawed/wall-bounce.ts';
import { vec } from '../../../physics/math/vector.ts';
import { HALL, RADIUS } from '../numbers.ts';
import {
  FRAME_BY_FRAME,
  recordOf,
  shootFrame,
  startFilm,
  truePath,
  truePosition,
} from './motion.ts';
import { ceiling, framesSoFar, nameBoth, trueRing, trueTrack } from './scenery.ts';

const start = { position: vec(20, 48), velocity: vec(126, -96), radius: RADIUS };
const SLOWED = 3;

export default defineFigure({
  title: 'One second, frame by frame',
  view: { x: 0, y: -20, width: 166, height: 86 },
  narrow: { x: 10, y: -28, width: 146, height: 96 },
  params: { rate: range(7, { label: 'Frames a second', min: 5, max: 60, step: 1 }) },
  cases: {
    smooth: { params: { rate: 60 }, step: 60 },
    buried: { params: { rate: 7 }, step: 4 },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: ({ rate }) => SLOWED / rate,
    steps: ({ rate }) => rate,
    opening: 7,
    init: () => startFilm(start),
    step: (film, { rate }) => shootFrame(film, flipIfOutside, HALL, 1 / rate),
  },
  measure: ({ rate }, { frames }) => {
    const buried = frames.find(({ y }) => y < RADIUS);
    return {
      buried,
      depth: buried ? RADIUS - buried.y : 0,
      truth: truePosition(start, (frames.length - 1) / rate, HALL),
    };
  },
  draw: ({ buried, depth, truth, state }, { view, pixel }) => [
    ceiling(view),
    trueTrack(truePath(start, 1, HALL)),
    framesSoFar(state.frames),
    buried && [
      ghost(buried, RADIUS, { role: 'ball', dash: undefined, width: 2, fill: 0.3, term: 'buried' }),
      label(vec(buried.x, Math.min(buried.y, -4)), `${num(depth, 1)} px too far`, {
        role: 'ball',
        term: 'buried',
        gap: RADIUS / pixel + 6,
        readout: true,
      }),
    ],
    ball(state.ball.position, RADIUS, { term: 'p' }),
    trueRing(truth),
    nameBoth(state.ball.position, truth, pixel),
  ],
  record: ({ state }) => recordOf(state.ball, 's'),
  describe: ({ rate, buried, depth }) =>
    `At ${rate} frames a second, the ball ${buried ? `goes ${num(depth, 1)} pixels too far before it turns` : 'hasn’t passed the ceiling yet'}.`,
});
