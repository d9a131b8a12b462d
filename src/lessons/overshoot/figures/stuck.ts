import { arrow, ball, choice, defineFigure, label, num, range } from '../../../kit/index.ts';
import { foldBetween } from '../../../physics/collision/walls.ts';
import { flipIfOutside, foldBlindly } from '../../../physics/flawed/wall-bounce.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { HALL, RADIUS } from '../numbers.ts';
import { FRAME_BY_FRAME, recordOf, shootFrame, startFilm } from './motion.ts';
import { ceiling, framesSoFar, nameBoth, trueRing, trueTrack } from './scenery.ts';

const RULES = { flip: flipIfOutside, blind: foldBlindly, checked: foldBetween };
const FRAMES = 7;
const velocity = vec(12, 2);
const served = (y: number): Ball => ({ position: vec(16, y), velocity, radius: RADIUS });

export default defineFigure({
  title: 'A ball that starts in the wall',
  view: { x: 0, y: -18, width: 116, height: 51 },
  narrow: { x: 7, y: -22, width: 102, height: 58 },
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
    init: ({ startY }) => ({
      trial: startFilm(served(startY)),
      freed: startFilm(served(startY)),
      headings: [Math.sign(velocity.y)],
    }),
    step({ trial, freed, headings }, { rule }) {
      shootFrame(trial, RULES[rule], HALL);
      shootFrame(freed, foldBetween, HALL);
      headings.push(Math.sign(trial.ball.velocity.y));
    },
  },
  draw: ({ state: { trial, freed, headings } }, { view, pixel }) => [
    ceiling(view),
    trueTrack(freed.frames),
    trueRing(freed.ball.position),
    framesSoFar(trial.frames),
    ball(trial.ball.position, RADIUS, { term: 'p' }),
    nameBoth(trial.ball.position, freed.ball.position, pixel),
    trial.frames.map(({ x }, frame) =>
      label(vec(x, view.y), String(frame), {
        role: 'muted',
        term: 'frames',
        side: 'below',
        size: 12,
        bare: true,
      }),
    ),
    trial.frames.map(({ x, y }, frame) => {
      const out = (reach: number): Vec2 => vec(x, y + headings[frame] * reach);
      return arrow(out(RADIUS), out(RADIUS + 6), { role: 'velocity', term: 'heading' });
    }),
  ],
  readouts: ({ state: { trial } }) => [
    { label: '$y$', value: num(trial.ball.position.y), role: 'ball', term: 'p' },
    { label: '$y$ velocity', value: num(trial.ball.velocity.y), role: 'velocity', term: 'heading' },
  ],
  record: ({ state }) => recordOf(state.trial.ball),
  describe: ({ state: { trial } }) =>
    `The ball is at y = ${num(trial.ball.position.y)}, moving ${trial.ball.velocity.y > 0 ? 'down' : 'up'}. It is clear of the ceiling from y = ${RADIUS}.`,
});
