import {
  ball,
  count,
  defineFigure,
  label,
  num,
  panel,
  polyline,
  range,
} from '../../../kit/index.ts';
import { moveThenLook } from '../../../physics/flawed/tunnelling.ts';
import { scale, vec } from '../../../physics/math/vector.ts';
import { RADIUS, sweepAmong, THICKNESS } from '../setting.ts';
import { earlierFrames, FRAME_BY_FRAME, solid } from './film.ts';

const STEP = 1 / 60;
const [WIDTH, HEIGHT] = [130, 90];
const corners = [vec(0, 0), vec(WIDTH, 0), vec(WIDTH, HEIGHT), vec(0, HEIGHT)];
const walls = [
  ...corners.map((a, index) => ({ a, b: corners[(index + 1) % 4] })),
  { a: vec(64, 58), b: vec(92, 64) },
].map((wall) => ({ ...wall, radius: THICKNESS / 2 }));
const frame = {
  view: { x: -18, y: -26, width: 166, height: 136 },
  narrow: { x: -36, y: -22, width: 202, height: 128 },
};

export default defineFigure({
  title: 'A box that holds at any speed',
  panels: { look: { ...frame, title: 'Move, then look' }, sweep: { ...frame, title: 'Sweep' } },
  params: {
    speed: range(1500, {
      label: 'Speed',
      role: 'velocity',
      min: 200,
      max: 1_000_000,
      step: 10,
      log: true,
      format: (value) => `${num(value, 0)} px/s`,
    }),
  },
  cases: {
    gentle: { params: { speed: 400 }, play: true },
    million: { params: { speed: 1_000_000 }, step: 1 },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 1 / 5,
    steps: 60,
    opening: 12,
    init: ({ speed }) => {
      const served = {
        position: vec(20, 62),
        velocity: scale(vec(0.8, -0.6), speed),
        radius: RADIUS,
      };
      return {
        looked: served,
        frames: [served.position],
        escaped: false,
        swept: served,
        legs: [[served.position]],
      };
    },
    step(state) {
      if (!state.escaped) {
        state.looked = moveThenLook(state.looked, STEP, walls);
        const { x, y } = state.looked.position;
        state.frames.push(state.looked.position);
        state.escaped = x < 0 || x > WIDTH || y < 0 || y > HEIGHT;
      }
      const moved = sweepAmong(state.swept, STEP, walls);
      const leg = [state.swept, ...moved.bounces.map((bounce) => bounce.ball), moved.ball];
      // A step with many bounces fills the box by itself.
      const kept = leg.length > 6 ? [] : state.legs.slice(-11);
      state.legs = [...kept, leg.map(({ position }) => position)];
      state.swept = moved.ball;
    },
  },
  measure: (_, { legs }) => ({ bounces: Math.max(0, legs[legs.length - 1].length - 2) }),
  draw: ({ bounces, state: { looked, frames, escaped, swept, legs } }) => [
    panel('look', [
      walls.map(solid),
      polyline(frames.slice(-13), { role: 'ball', width: 1.25, opacity: 0.5 }),
      earlierFrames(frames.slice(-13, -1)),
      ball(looked.position, RADIUS),
      escaped &&
        label(vec(WIDTH / 2, HEIGHT), `escaped in frame ${frames.length - 1}`, {
          role: 'ball',
          side: 'below',
          gap: 10,
        }),
    ]),
    panel('sweep', [
      walls.map(solid),
      polyline(legs.flat(), { role: 'measure', width: 1.25, opacity: 0.6, term: 'path' }),
      earlierFrames(legs.map(([start]) => start)),
      ball(swept.position, RADIUS),
      label(
        vec(WIDTH / 2, HEIGHT),
        bounces ? `${count(bounces, 'bounce')} in this step` : 'still inside',
        {
          role: 'measure',
          side: 'below',
          gap: 10,
        },
      ),
    ]),
  ],
  record: ({ bounces, state: { looked, swept } }) => ({
    'move-then-look x (px)': looked.position.x,
    'move-then-look y (px)': looked.position.y,
    'swept x (px)': swept.position.x,
    'swept y (px)': swept.position.y,
    'bounces in the step': bounces,
  }),
  describe: ({ speed, bounces, state }) =>
    `At ${num(speed, 0)} pixels a second, the first ball ${state.escaped ? 'has escaped' : 'is in its box'}. The swept ball made ${count(bounces, 'bounce')} in this step.`,
});
