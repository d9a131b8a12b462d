import {
  arrow,
  balloon,
  defineFigure,
  endlessLine,
  ghost,
  label,
  point,
  polyline,
  sparks,
  toggle,
  twangAfter,
  type Impact,
} from '../../../kit/index.ts';
import { bounceOffLine } from '../../../physics/flawed/line-bounce.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { distanceToSegment } from '../../../physics/geometry/segment.ts';
import { add, normalize, scale, subtract, vec } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { peggedBand } from '../../shared/pegboard.ts';

const [a, b, start] = [vec(-4.6, 6.3), vec(-1.2, 5.9), vec(-2.2, 1)];
const [DT, SPEED, RADIUS] = [1 / 60, 4, 0.6];

export default defineFigure({
  title: 'A bounce off thin air',
  view: { x: -7.5, y: -0.2, width: 15, height: 7.6 },
  narrow: { x: -5.6, y: -0.6, width: 11.6, height: 8.4 },
  params: {
    aim: point(1.6, 1.6, {
      label: 'Aim',
      role: 'velocity',
      within: { x: -1, y: 1.4, width: 3, height: 1.6 },
      step: 0.05,
    }),
    reveal: toggle(false, { label: 'Show what the formula sees', role: 'surface', effect: 'view' }),
  },
  handles: { aim: { at: ({ aim }) => add(start, aim), from: (to) => subtract(to, start) } },
  cases: {
    band: { params: { aim: vec(-0.35, 2.2) }, play: true },
    wide: { params: { aim: vec(1.6, 1.6) }, play: true },
    reveal: { params: { reveal: true } },
  },
  uses: { bounceOffLine },
  simulation: {
    dt: DT,
    steps: 135,
    opening: 135,
    init: ({ aim }) => ({
      balloon: { position: start, velocity: scale(normalize(aim), SPEED), radius: RADIUS } as Ball,
      time: 0,
      impact: null as Impact | null,
      turn: start,
    }),
    step(state, _params, _input, uses) {
      const moved = coast(state.balloon, DT);
      state.balloon = uses.bounceOffLine(moved, a, b);
      state.time += DT;
      if (state.balloon.velocity.y === moved.velocity.y) return;
      state.turn = state.balloon.position;
      const at = footOnLine(state.turn, a, b);
      state.impact = { at, normal: normalize(subtract(state.turn, at)), time: state.time };
    },
  },
  measure: (_params, { balloon, impact }) => ({
    position: balloon.position,
    onBand: !!impact && distanceToSegment(impact.at, a, b) < RADIUS / 2,
  }),
  draw: ({ aim, reveal, position, onBand, state: { impact, time, turn } }, { calm }) => [
    reveal && endlessLine(a, b, { role: 'surface', width: 1.5, dash: 'dashed', term: 'line' }),
    polyline([start, turn, position], { role: 'muted', dash: 'dotted' }),
    ghost(start, RADIUS),
    impact && ghost(turn, RADIUS),
    peggedBand(a, b, { twang: onBand ? 0.2 * twangAfter(impact, time) : 0 }),
    impact && !calm && sparks(impact, time, 0.9, { role: 'surface' }),
    impact &&
      !onBand &&
      label(impact.at, reveal ? 'the line is here' : 'nothing here', {
        role: reveal ? 'surface' : 'muted',
        side: 'below',
        gap: 10,
        readout: true,
      }),
    balloon(position, RADIUS, { term: 'p' }),
    arrow(start, add(start, aim), { role: 'velocity', term: 'aim' }),
  ],
  record: ({
    state: {
      balloon: { position, velocity },
    },
  }) => ({
    'x (squares)': position.x,
    'y (squares)': position.y,
    'vx (squares/s)': velocity.x,
    'vy (squares/s)': velocity.y,
  }),
  describe: ({ reveal, onBand, state: { impact } }) =>
    (impact
      ? `The balloon has bounced ${onBand ? 'off the band' : 'in empty space, beyond the end of the band'}.`
      : 'The balloon hasn’t bounced yet.') +
    (reveal ? ' A line runs through both pegs and on to the edges of the picture.' : ''),
});
