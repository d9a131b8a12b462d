import {
  arrow,
  ball,
  choice,
  defineFigure,
  num,
  panel,
  range,
  type Drawing,
  type View,
} from '../../../kit/index.ts';
import { flipIfOutside, foldBlindly } from '../../../physics/flawed/wall-bounce.ts';
import { add, vec } from '../../../physics/vector.ts';
import { foldBetween } from '../../../physics/walls.ts';
import { HALL, RADIUS } from '../numbers.ts';
import { FRAME_BY_FRAME, shootFrame, startFilm, type Film } from './motion.ts';
import { ceiling, framesSoFar } from './scenery.ts';

const RULES = { flip: flipIfOutside, blind: foldBlindly, checked: foldBetween };
const wide = { x: 2, y: -15, width: 146, height: 43 };
const narrow = { x: 4, y: -23, width: 124, height: 56 };
const FRAMES = 8;

function scene({ ball: { position, velocity }, frames }: Film, view: View): Drawing {
  return [
    ceiling(view),
    framesSoFar(frames),
    arrow(position, add(position, velocity), { role: 'velocity' }),
    ball(position, RADIUS, { term: 'p' }),
  ];
}

export default defineFigure({
  title: 'A ball that starts in the wall',
  arrange: 'column',
  panels: {
    trial: { view: wide, narrow, title: 'The rule you choose' },
    right: { view: wide, narrow, title: 'Fold, with the check' },
  },
  params: {
    rule: choice('flip', {
      label: 'Rule',
      options: { flip: 'Flip', blind: 'Always fold', checked: 'Check first' },
    }),
    startY: range(-2, { label: 'Starting $y$', role: 'ball', min: -4, max: 5, step: 1 }),
  },
  cases: {
    blind: { params: { rule: 'blind', startY: -2 }, play: true },
    checked: { params: { rule: 'checked', startY: -2 }, play: true },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 0.45,
    steps: FRAMES,
    opening: FRAMES,
    init: ({ startY }) => {
      const leaving = { position: vec(16, startY), velocity: vec(12, 2), radius: RADIUS };
      return { trial: startFilm(leaving), right: startFilm(leaving) };
    },
    step({ trial, right }, { rule }) {
      shootFrame(trial, RULES[rule], HALL);
      shootFrame(right, foldBetween, HALL);
    },
  },
  draw: ({ state }, { view }) => [
    panel('trial', scene(state.trial, view)),
    panel('right', scene(state.right, view)),
  ],
  describe: ({ state: { trial, right } }) =>
    `With the chosen rule the ball is at y = ${num(trial.ball.position.y)}. With the check it is at y = ${num(right.ball.position.y)}.`,
});
