import { count, defineFigure, num, toggle } from '../../kit/index.ts';
import { bannerOf } from './banners.ts';
import { drawField } from './draw-field.ts';
import { drawGauges, drawLevels, drawThumbRest, GIFT_KEY } from './draw-margins.ts';
import { drawMaths } from './draw-maths.ts';
import { DT } from './field.ts';
import { LEVELS } from './levels.ts';
import { LEFT_KEYS, RIGHT_KEYS } from './paddle.ts';
import { SERVE_KEYS, stepGame } from './rules.ts';
import { soundsOf } from './sounds.ts';
import { isResting, newGame } from './state.ts';

export default defineFigure({
  title: 'Bricks',
  view: { x: -200, y: -16, width: 868, height: 548 },
  narrow: { x: -8, y: -8, width: 484, height: 614 },
  params: { maths: toggle(false, { label: 'Show the maths', role: 'measure', effect: 'view' }) },
  cases: { maths: { params: { maths: true } } },
  simulation: {
    dt: DT,
    pointer: true,
    init: (_params, seed) => newGame(seed),
    step: (state, _params, input) => stepGame(state, input),
    done: (state) => isResting(state),
  },
  draw: ({ state, maths }, context) => [
    context.narrow
      ? !(maths && state.lastBounce) && drawThumbRest(state)
      : [drawLevels(state), GIFT_KEY, !(maths && state.lastBounce) && drawGauges(state)],
    drawField(state, context, maths),
    maths && drawMaths(state, context.narrow),
  ],
  record: ({ state: { level, lives, score, bricks } }) => ({
    level: level + 1,
    lives,
    'score (points)': score,
    'bricks left': bricks.length,
  }),
  describe: ({ state: { level, bricks, lives, score, phase } }) =>
    `Level ${level + 1}, the ${LEVELS[level].name}: ${count(bricks.length, 'brick')} left, ${count(lives, 'life', 'lives')} and ${num(score)} points.` +
    (phase === 'serve' ? ' The ball is on the paddle, ready to serve.' : ''),
  game: {
    name: 'bricks',
    help: 'Move with the mouse, a finger or ← →. Click, tap or Space serves, and P pauses. Catch the tokens.',
    keys: [...LEFT_KEYS, ...RIGHT_KEYS, ...SERVE_KEYS],
    status: ({ state: { level, lives, score } }) => [
      { label: 'Level', value: `${level + 1} of ${LEVELS.length}` },
      { label: 'Lives', value: String(lives), role: 'ball' },
      { label: 'Score', value: num(score) },
    ],
    banner: ({ state }) => bannerOf(state),
    score: ({ state }) => state.score,
    sounds: ({ state }) => soundsOf(state),
  },
});
