import { defineFigure, label, pair, range, toggle } from '../../../kit/index.ts';
import { smashBricks } from '../../../physics/arcade/bricks.ts';
import { bounceOffFirstListed, touchedBricks } from '../../../physics/flawed/brick-bounce.ts';
import { boxNormal } from '../../../physics/geometry/box.ts';
import { vec } from '../../../physics/math/vector.ts';
import { coast } from '../../../physics/motion/ball.ts';
import {
  arrive,
  closeUp,
  drawBricks,
  drawFlight,
  flightRecord,
  frameByFrame,
  normalReadout,
  noteOverlap,
  velocityReadout,
} from '../close-up.ts';
import { RISING, ROW } from '../numbers.ts';

const lane = RISING.position.x;

export default defineFigure({
  title: 'A kick from a flat wall',
  view: { x: 56, y: -13, width: 92, height: 46 },
  narrow: { x: 75, y: -13, width: 58, height: 46 },
  params: {
    lane: range(lane, { label: 'Aim at $x$', role: 'ball', min: 90, max: 110, step: 0.5 }),
    fixed: toggle(false, { label: 'Earliest hit first', role: 'measure' }),
  },
  cases: {
    moment: { params: { lane, fixed: false }, step: 3 },
    left: { params: { lane: 97, fixed: false }, play: true },
    fixed: { params: { lane, fixed: true }, play: true },
  },
  simulation: {
    ...frameByFrame(6),
    init: ({ lane }) => closeUp({ ...RISING, position: vec(lane, RISING.position.y) }, 2, ROW),
    step(state, { fixed }) {
      if (fixed) {
        const moved = smashBricks(state.ball, 1, state.bricks);
        state.bricks = moved.bricks;
        return arrive(state, moved.ball, moved.bounces);
      }
      const moved = coast(state.ball, 1);
      const [first] = touchedBricks(moved, state.bricks);
      if (!first) return arrive(state, moved);
      arrive(state, { ...moved, velocity: bounceOffFirstListed(moved, first) });
      noteOverlap(state, first, boxNormal(moved.position, first));
      state.bricks = state.bricks.filter((brick) => brick !== first);
    },
  },
  draw: ({ state }) => [
    drawBricks(ROW, state.bricks),
    drawFlight(state),
    ['first', 'second'].map((place, index) =>
      label(vec(88 + 24 * index, -7.5), `listed ${place}`, {
        role: 'surface',
        side: 'center',
        bare: true,
      }),
    ),
  ],
  readouts: ({ state }) => [normalReadout(state), velocityReadout(state)],
  record: ({ state }) => flightRecord(state),
  describe: ({ lane, state }) =>
    `A ball sent straight up at x = ${lane}, towards a flat row with a seam at x = 100, now has velocity ${pair(state.ball.velocity)}.`,
});
