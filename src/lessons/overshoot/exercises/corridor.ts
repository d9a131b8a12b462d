import { ball, choice, defineFigure, fixed, num, range, wall } from '../../../kit/index.ts';
import { foldAtWall, type AxisMotion } from '../../../physics/collision/walls.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { vec } from '../../../physics/math/vector.ts';
import { FRAME_BY_FRAME } from '../figures/motion.ts';
import { framesSoFar, trueRing } from '../figures/scenery.ts';
import { RADIUS } from '../numbers.ts';

const [HEIGHT, FRAMES, STRIDE] = [48, 12, 12];
const STARTS = { flying: { position: 30, velocity: -17 }, leaving: { position: -4, velocity: 3 } };

function stepBy(fold: typeof foldAtWall, motion: AxisMotion, restitution: number): AxisMotion {
  const moved = { position: motion.position + motion.velocity, velocity: motion.velocity };
  const contact = clamp(moved.position, RADIUS, HEIGHT - RADIUS);
  return contact === moved.position ? moved : fold(moved, contact, restitution);
}

export default defineFigure({
  title: 'Your ball in a corridor, and a ring where it should be',
  view: { x: -18, y: -18, width: 180, height: 84 },
  narrow: { x: -9, y: -22, width: 162, height: 92 },
  params: {
    start: choice('flying', {
      label: 'Start',
      options: { flying: 'Flying in', leaving: 'Already leaving' },
    }),
    e: range(0.8, { label: 'Restitution $e$', min: 0, max: 1, step: 0.05 }),
  },
  uses: { foldAtWall },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 0.25,
    steps: FRAMES,
    opening: FRAMES,
    init: ({ start }) => ({
      yours: STARTS[start],
      truth: STARTS[start],
      frames: [vec(0, STARTS[start].position)],
    }),
    step(state, { e }, _input, uses) {
      state.yours = stepBy(uses.foldAtWall, state.yours, e);
      state.truth = stepBy(foldAtWall, state.truth, e);
      state.frames.push(vec(state.frames.length * STRIDE, state.yours.position));
    },
  },
  measure: (_params, { yours, truth, frames }) => ({
    x: (frames.length - 1) * STRIDE,
    gap: Math.abs(yours.position - truth.position),
  }),
  draw: ({ x, state: { yours, truth, frames } }, { view }) => [
    [0, HEIGHT].map((y) => wall(vec(view.x, y), vec(view.x + view.width, y), vec(0, y - 1), 4)),
    framesSoFar(frames),
    ball(vec(x, yours.position), RADIUS),
    trueRing(vec(x, truth.position)),
  ],
  readouts: ({ gap }) => [{ label: 'from its ring', value: `${fixed(gap)} px`, role: 'measure' }],
  record: ({ gap, state }) => ({ 'y (px)': state.yours.position, 'from its ring (px)': gap }),
  describe: ({ gap }) => `Your ball is ${num(gap, 1)} pixels from where it should be.`,
});
