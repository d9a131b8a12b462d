import {
  ball,
  defineFigure,
  label,
  line,
  num,
  strokes,
  timeClock,
  toggle,
} from '../../../kit/index.ts';
import { takeOneStep } from '../../../physics/flawed/step-per-frame.ts';
import { vec, ZERO } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { takeFixedSteps, type Timed } from '../../../physics/motion/fixed-step.ts';
import { FAST_RATE } from '../numbers.ts';
import { FRAME_BY_FRAME } from './motion.ts';

const RATES = [30, 60, FAST_RATE];
const [DT, SPEED, RADIUS] = [1 / 60, 120, 7];
const start: Timed<Ball> = {
  world: { position: ZERO, velocity: vec(SPEED, 0), radius: RADIUS },
  owed: 0,
};
const move = (moving: Ball): Ball => coast(moving, DT);

export default defineFigure({
  title: 'One game on three screens',
  view: { x: -20, y: 0, width: 328, height: 136 },
  narrow: { x: -16, y: 0, width: 320, height: 216 },
  params: { fix: toggle(false, { label: 'Fixed step', role: 'measure' }) },
  cases: { fixed: { params: { fix: true }, play: true } },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 3 / FAST_RATE,
    steps: FAST_RATE,
    opening: FAST_RATE,
    ...timeClock(1 / FAST_RATE),
    init: () => ({
      ticks: 0,
      screens: RATES.map((rate) => ({ rate, game: start, drawnAt: [] as number[] })),
    }),
    step(state, { fix }) {
      state.ticks += 1;
      for (const screen of state.screens) {
        const frameIsDue = (screen.drawnAt.length + 1) * FAST_RATE <= state.ticks * screen.rate;
        if (!frameIsDue) continue;
        screen.game = fix
          ? takeFixedSteps(screen.game, move, 1 / screen.rate, DT)
          : takeOneStep(screen.game, move);
        screen.drawnAt.push(screen.game.world.position.x);
      }
    },
  },
  draw: ({ state }, { view, pixel }) => {
    const laneAt = (index: number): number => view.height * (0.3 + 0.28 * index);
    return [
      line(vec(SPEED, 30 * pixel), vec(SPEED, view.height), {
        role: 'measure',
        dash: 'dashed',
        width: 1.5,
      }),
      label(vec(SPEED, 30 * pixel), 'one second’s travel, as designed', {
        role: 'measure',
        gap: 4,
      }),
      state.screens.map(({ rate, game, drawnAt }, index) => {
        const at = vec(game.world.position.x, laneAt(index));
        return [
          line(vec(-RADIUS, at.y + RADIUS), vec(296, at.y + RADIUS), {
            role: 'surface',
            width: 2.5,
          }),
          strokes(
            drawnAt.flatMap((x) => [x, at.y - 3, x, at.y + 3]),
            { role: 'ball', width: 1, opacity: 0.5 },
          ),
          ball(at, RADIUS, { term: 'p' }),
          label(vec(-RADIUS, at.y - RADIUS), `${rate} Hz`, {
            side: 'right',
            gap: 0,
            offset: vec(0, -12),
            bold: true,
          }),
        ];
      }),
    ];
  },
  readouts: ({ state }) =>
    state.screens.map(({ rate, game }) => ({
      label: `at ${rate} Hz`,
      value: `${num(game.world.position.x)} px`,
    })),
  record: ({ state }) =>
    Object.fromEntries(
      state.screens.map(({ rate, game }) => [`travel at ${rate} Hz (px)`, game.world.position.x]),
    ),
  describe: ({ state }) =>
    `The ball has gone ${state.screens.map(({ rate, game }) => `${num(game.world.position.x)} pixels at ${rate} hertz`).join(', ')}.`,
});
