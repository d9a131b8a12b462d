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
import { add, distance, normalize, scale, subtract, vec } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { balloonParam, peggedBand, pegParam, pegsApart } from '../../shared/pegboard.ts';

const SETUP = { a: vec(-4.6, 6.3), b: vec(-1.2, 5.9), p: vec(-2.2, 1) };
const PEG_ROOM = { x: -7, y: 4, width: 14, height: 3 };
const [DT, SPEED, RADIUS] = [1 / 60, 4, 0.6];

export default defineFigure({
  title: 'A bounce off thin air',
  view: { x: -7.5, y: -0.2, width: 15, height: 7.6 },
  narrow: { x: -5.6, y: -0.6, width: 11.6, height: 8.4 },
  params: {
    a: pegParam('a', SETUP.a, PEG_ROOM),
    b: pegParam('b', SETUP.b, PEG_ROOM),
    p: { ...balloonParam(SETUP.p, { x: -4, y: 0.5, width: 7, height: 2.5 }), label: 'Start $p$' },
    aim: point(1.6, 1.6, {
      label: 'Aim',
      role: 'velocity',
      within: { x: -1, y: 1.4, width: 3, height: 1.6 },
      step: 0.05,
    }),
    reveal: toggle(false, { label: 'Show what the formula sees', role: 'surface', effect: 'view' }),
  },
  handles: {
    ...pegsApart(),
    p: { reach: () => RADIUS },
    aim: { at: ({ p, aim }) => add(p, aim), from: (to, { p }) => subtract(to, p) },
  },
  cases: {
    band: { params: { ...SETUP, aim: vec(-0.35, 2.2) }, play: true },
    wide: { params: { ...SETUP, aim: vec(1.6, 1.6) }, play: true },
    reveal: { params: { reveal: true } },
  },
  uses: { bounceOffLine },
  simulation: {
    dt: DT,
    steps: 135,
    opening: 135,
    init: ({ p, aim }) => ({
      balloon: { position: p, velocity: scale(normalize(aim), SPEED), radius: RADIUS } as Ball,
      time: 0,
      impact: null as Impact | null,
      turn: p,
    }),
    step(state, { a, b }, _input, uses) {
      const moved = coast(state.balloon, DT);
      state.balloon = uses.bounceOffLine(moved, a, b);
      state.time += DT;
      if (distance(state.balloon.velocity, moved.velocity) === 0) return;
      state.turn = state.balloon.position;
      const at = footOnLine(state.turn, a, b);
      state.impact = { at, normal: normalize(subtract(state.turn, at)), time: state.time };
    },
  },
  measure: ({ a, b }, { balloon, impact }) => ({
    position: balloon.position,
    onBand: !!impact && distanceToSegment(impact.at, a, b) < RADIUS / 2,
  }),
  draw: ({ a, b, p, aim, reveal, position, onBand, state: { impact, time, turn } }, { calm }) => [
    reveal && endlessLine(a, b, { role: 'surface', width: 1.5, dash: 'dashed', term: 'line' }),
    polyline([p, turn, position], { role: 'muted', dash: 'dotted' }),
    ghost(p, RADIUS),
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
    arrow(p, add(p, aim), { role: 'velocity', term: 'aim' }),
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
