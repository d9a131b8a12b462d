import {
  arrow,
  choice,
  defineFigure,
  ghost,
  label,
  pair,
  polyline,
  range,
  spot,
  wall,
} from '../../../kit/index.ts';
import { stopAtFirstHit, sweepOnlyOnce } from '../../../physics/flawed/tunnelling.ts';
import { advance, distance, vec } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { CORNER, CORNER_SHOT, RADIUS, sweep, sweepAmong } from '../setting.ts';
import { drawFilm, FRAME_BY_FRAME, recordFilm, shootFrame, solid, startFilm } from './film.ts';

const METHODS = { stop: stopAtFirstHit, once: sweepOnlyOnce, again: sweep };
const WORKED = CORNER_SHOT.velocity.y;
const [side, paddle] = CORNER;
const shot = (speed: number): Ball => ({ ...CORNER_SHOT, velocity: vec(-speed, speed) });

export default defineFigure({
  title: 'Two bounces in one step',
  view: { x: -38, y: 40, width: 156, height: 78 },
  narrow: { x: -12, y: 26, width: 118, height: 96 },
  params: {
    method: choice('once', {
      label: 'After a hit',
      options: { stop: 'Stop', once: 'Fly on', again: 'Sweep again' },
    }),
    speed: range(WORKED, {
      label: 'Sideways speed',
      role: 'velocity',
      min: 20,
      max: 56,
      step: 1,
      unit: 'px a frame',
    }),
  },
  cases: {
    stop: { params: { method: 'stop', speed: WORKED }, step: 1 },
    slow: { params: { method: 'once', speed: 30 }, step: 2 },
    once: { params: { method: 'once', speed: WORKED }, step: 1 },
    again: { params: { method: 'again', speed: WORKED }, step: 1 },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 1.2,
    steps: 2,
    opening: 1,
    init: ({ speed }) => startFilm(shot(speed)),
    step: (film, { method }) => shootFrame(film, METHODS[method], CORNER),
  },
  measure: ({ speed }, { frames }) => ({
    bounces: sweepAmong(shot(speed), frames.length - 1, CORNER).bounces.map(
      ({ ball }) => ball.position,
    ),
  }),
  draw: ({ method, bounces, state }, { pixel }) => {
    const gap = (1.2 * RADIUS) / pixel + 6;
    return [
      wall(side.a, side.b, vec(-1, 0), 5, { term: 'wall' }),
      solid(paddle),
      method === 'once' &&
        state.ball.position.y > paddle.a.y &&
        polyline([...bounces.slice(-1), state.ball.position], {
          role: 'ball',
          width: 1.5,
          dash: 'dashed',
        }),
      drawFilm(state),
      bounces.map((at, index) => [
        ghost(at, RADIUS, { role: 'measure', term: 'hits' }),
        spot(at, { role: 'measure', size: 3.5, term: 'hits' }),
        label(at, index ? 'second hit' : 'first hit', {
          role: 'measure',
          side: index ? vec(-1, 0) : vec(1, 0.15),
          gap,
          term: 'hits',
        }),
      ]),
      distance(state.ball.position, state.truth.position) > 3 * RADIUS && [
        label(state.truth.position, 'a real ball', {
          role: 'measure',
          side: 'right',
          gap,
          term: 'truth',
        }),
        method === 'once' &&
          label(state.ball.position, 'our ball', { role: 'ball', side: 'right', gap, term: 'p' }),
      ],
      state.frames.length === 1 &&
        arrow(state.frames[0], advance(state.frames[0], state.ball.velocity, 0.2), {
          role: 'velocity',
        }),
      label(state.frames[0], 'start', { role: 'muted', side: 'right', gap }),
    ];
  },
  readouts: ({ state }) => [
    { label: 'our ball', value: pair(state.ball.position), role: 'ball', term: 'p' },
    { label: 'a real ball', value: pair(state.truth.position), role: 'measure', term: 'truth' },
  ],
  record: ({ state }) => recordFilm(state),
  describe: ({ state }) =>
    `The ball is at ${pair(state.ball.position)}, and a real ball would be at ${pair(state.truth.position)}.`,
});
