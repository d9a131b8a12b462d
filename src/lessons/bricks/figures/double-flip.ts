import { arrow, count, defineFigure, label, range, toggle } from '../../../kit/index.ts';
import { flipForEachBrick, flipOnce, touchedBricks } from '../../../physics/flawed/brick-bounce.ts';
import { vec } from '../../../physics/math/vector.ts';
import { coast } from '../../../physics/motion/ball.ts';
import {
  arrive,
  closeUp,
  drawBricks,
  drawFlight,
  flightRecord,
  frameByFrame,
  velocityReadout,
} from '../close-up.ts';
import { RISING, ROW } from '../numbers.ts';

export default defineFigure({
  title: 'Two flips make none',
  view: { x: 38, y: -29, width: 124, height: 63 },
  narrow: { x: 65, y: -29, width: 70, height: 63 },
  params: {
    lane: range(100, { label: 'Aim at $x$', role: 'ball', min: 88, max: 112, step: 0.5 }),
    fixed: toggle(false, { label: 'Flip only once', role: 'measure' }),
  },
  cases: {
    middle: { params: { lane: 88, fixed: false }, play: true },
    seam: { params: { lane: 100, fixed: false }, play: true },
    moment: { params: { lane: 100, fixed: false }, step: 4 },
    fixed: { params: { lane: 100, fixed: true }, play: true },
  },
  simulation: {
    ...frameByFrame(7),
    init: ({ lane }) => ({
      ...closeUp({ ...RISING, position: vec(lane, 2), velocity: vec(4, -6) }, 4, ROW),
      flips: 0,
    }),
    step(state, { fixed }) {
      const moved = coast(state.ball, 1);
      const touched = touchedBricks(moved, state.bricks);
      arrive(state, { ...moved, velocity: (fixed ? flipOnce : flipForEachBrick)(moved, touched) });
      state.bricks = state.bricks.filter((brick) => !touched.includes(brick));
      state.flips += fixed ? Math.min(1, touched.length) : touched.length;
    },
  },
  draw: ({ state, fixed }) => [
    drawBricks(ROW, state.bricks),
    drawFlight(state),
    ROW.filter((brick) => !state.bricks.some(({ x }) => x === brick.x)).map(({ x }, index) => {
      // Each broken brick shows which way it left the ball going, clear of the ball's path.
      const at = vec(x < 100 ? x + 4 : x + 21, -5);
      const way = index ? -3.5 : 3.5;
      const flipped = !(fixed && index);
      return [
        flipped && arrow(vec(at.x, at.y - way), vec(at.x, at.y + way), { role: 'velocity' }),
        label(at, flipped ? `flip ${index + 1}` : 'no flip', {
          role: 'surface',
          side: x < 100 ? 'right' : 'left',
          readout: true,
        }),
      ];
    }),
  ],
  readouts: ({ state }) => [
    { label: 'flips', value: String(state.flips), role: 'surface' },
    velocityReadout(state),
  ],
  record: ({ state }) => ({ ...flightRecord(state), flips: state.flips }),
  describe: ({ state }) =>
    `After ${count(state.flips, 'flip')}, the ball is going ${state.ball.velocity.y < 0 ? 'up' : 'down'}. It has broken ${count(ROW.length - state.bricks.length, 'brick')}.`,
});
