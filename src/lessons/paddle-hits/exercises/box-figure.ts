import {
  ball as drawBall,
  circle,
  defineFigure,
  fixed,
  num,
  toggle,
  trail,
} from '../../../kit/index.ts';
import { bounceOffWalls, type Bounds } from '../../../physics/collision/walls.ts';
import { distance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { ballAt, RADIUS, recordOf } from '../scene.ts';
import { drawWalls } from './pictures.ts';

const BOX = { width: 260, height: 140 };
// Long steps, so that an overshoot left uncorrected soon shows.
const DT = 1 / 30;
const SERVE = ballAt(vec(60, 110), vec(217, -163));
const OUT_OF_SIGHT = BOX.height + 80;
const TRAIL_LENGTH = 30;

const boundsOf = (floor: boolean): Bounds => (floor ? BOX : { ...BOX, height: Infinity });
const served = (): { yours: Ball; truth: Ball; path: Vec2[] } => ({
  yours: SERVE,
  truth: SERVE,
  path: [],
});

export default defineFigure({
  title: 'Your ball in a box, and a ring where it should be',
  view: { x: -50, y: -20, width: 360, height: 184 },
  narrow: { x: -16, y: -20, width: 292, height: 192 },
  params: { floor: toggle(true, { label: 'Floor', role: 'surface' }) },
  uses: { bounceOffWalls },
  simulation: {
    dt: DT,
    smooth: false,
    init: served,
    step(state, { floor }, _input, uses) {
      const yours = uses.bounceOffWalls(coast(state.yours, DT), boundsOf(floor));
      const truth = bounceOffWalls(coast(state.truth, DT), boundsOf(floor));
      const path = [...state.path.slice(-TRAIL_LENGTH), yours.position];
      Object.assign(state, truth.position.y > OUT_OF_SIGHT ? served() : { yours, truth, path });
    },
  },
  measure: (_params, { yours, truth }) => ({ gap: distance(yours.position, truth.position) }),
  record: ({ state, gap }) => ({ ...recordOf(state.yours, 's'), 'from its ring (px)': gap }),
  draw: ({ floor, state: { yours, truth, path } }) => [
    drawWalls(boundsOf(floor)),
    trail(path),
    drawBall(yours.position, RADIUS),
    circle(truth.position, RADIUS + 3, { role: 'measure', dash: 'dashed' }),
  ],
  readouts: ({ gap }) => [{ label: 'from its ring', value: `${fixed(gap)} px`, role: 'measure' }],
  describe: ({ gap }) => `Your ball is ${num(gap, 1)} pixels from where it should be.`,
});
