import {
  ball,
  defineFigure,
  fixed,
  line,
  num,
  panel,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { foldBetween } from '../../../physics/collision/walls.ts';
import { flipIfOutside } from '../../../physics/flawed/wall-bounce.ts';
import { distance, scale, vec } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { RADIUS } from '../numbers.ts';
import { FRAME_BY_FRAME, shootFrame, startFilm, truePosition, type Film } from './motion.ts';
import { fourWalls, framesSoFar, trueRing } from './scenery.ts';

const court = { width: 100, height: 70 };
const frame = {
  view: { x: -19, y: -24, width: 138, height: 112 },
  narrow: { x: -26, y: -19, width: 152, height: 104 },
};

function served(speed: number): Ball {
  return { position: vec(22, 50), velocity: scale(vec(1, -0.75), speed), radius: RADIUS };
}

export default defineFigure({
  title: 'Flipping and folding, side by side',
  panels: { flip: { ...frame, title: 'Flip' }, fold: { ...frame, title: 'Fold' } },
  params: {
    speed: range(12, {
      label: 'Sideways speed',
      role: 'velocity',
      min: 2,
      max: 14,
      step: 1,
      unit: 'px a frame',
    }),
  },
  cases: { slow: { params: { speed: 3 }, play: true } },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 1 / 6,
    steps: 150,
    opening: 6,
    autoplay: true,
    loop: true,
    init: ({ speed }) => ({ flip: startFilm(served(speed)), fold: startFilm(served(speed)) }),
    step({ flip, fold }) {
      shootFrame(flip, flipIfOutside, court);
      shootFrame(fold, foldBetween, court);
    },
  },
  measure: ({ speed }, { flip, fold }) => {
    const truth = truePosition(served(speed), flip.frames.length - 1, court);
    return {
      truth,
      flipError: distance(truth, flip.ball.position),
      foldError: distance(truth, fold.ball.position),
    };
  },
  draw: ({ truth, state }) => {
    const game = ({ ball: { position }, frames }: Film): Drawing => [
      fourWalls(court),
      framesSoFar(frames.slice(-7)),
      line(position, truth, { role: 'measure', width: 1.25, dash: 'dashed' }),
      ball(position, RADIUS, { term: 'p' }),
      trueRing(truth),
    ];
    return [panel('flip', game(state.flip)), panel('fold', game(state.fold))];
  },
  readouts: ({ flipError, foldError }) => [
    { label: 'flip is out by', value: `${fixed(flipError)} px` },
    { label: 'fold is out by', value: `${fixed(foldError)} px` },
  ],
  record: ({ flipError, foldError }) => ({
    'flip is out by (px)': flipError,
    'fold is out by (px)': foldError,
  }),
  describe: ({ flipError, foldError }) =>
    `The flipped ball is ${num(flipError, 1)} pixels from a real ball’s place, and the folded ball is ${num(foldError, 1)}.`,
});
