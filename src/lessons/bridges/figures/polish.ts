import {
  CAMERA_EASING,
  CURSOR_EASING,
  follow,
  followerAt,
  TRAIL_POINTS,
} from '../../../games/bridge/camera.ts';
import { DT, PARKED, worldOf } from '../../../games/bridge/crossing.ts';
import { lorry, structure } from '../../../games/bridge/draw-bridge.ts';
import { cursorAt } from '../../../games/bridge/draw-tools.ts';
import { LEVELS } from '../../../games/bridge/levels.ts';
import { zigzagBridge } from '../../../games/bridge/samples.ts';
import { clouds, hills, land, river, sky } from '../../../games/bridge/scenery.ts';
import { defineFigure, range } from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';

const EFFECTS = ['none', 'eased cursor', 'trail', 'backdrop', 'clouds', 'eased camera'];
const DESIGN = zigzagBridge(40);
const LEVEL = LEVELS[DESIGN.level];
const WORLD = worldOf(DESIGN);
const TOUR = [6, 9, 1, 8, 3, 2, 0, 4].map((joint) => DESIGN.joints[joint]);

export default defineFigure({
  title: 'Each effect added in turn',
  view: { x: 0, y: 0, width: 540, height: 270 },
  narrow: { x: 0, y: 0, width: 320, height: 270 },
  params: {
    effects: range(5, {
      label: 'Effects, up to',
      min: 0,
      max: 5,
      step: 1,
      effect: 'live',
      format: (value) => EFFECTS[value],
    }),
  },
  cases: { bare: { params: { effects: 0 }, play: true } },
  simulation: {
    dt: DT,
    opening: 4,
    autoplay: true,
    init: () => ({
      cursor: followerAt(TOUR[6]),
      camera: followerAt(vec(70, -6)),
      trail: [TOUR[6]],
      step: 0,
    }),
    step(state, { effects }) {
      const { cursor, camera } = state;
      const stop = Math.floor(state.step++ / 45) % TOUR.length;
      cursor.target = TOUR[stop];
      camera.target = vec(stop > 0 && stop < 5 ? 130 : 70, -6);
      follow(cursor, effects >= 1 ? CURSOR_EASING : 1);
      follow(camera, effects >= 5 ? CAMERA_EASING : 1);
      state.trail = [...state.trail, cursor.position].slice(-TRAIL_POINTS);
    },
  },
  camera: ({ state }) => ({ center: state.camera.position }),
  draw({ state: { cursor, trail, step }, effects }, { view }) {
    const time = effects >= 4 ? step * DT : 0;
    return [
      effects >= 3 && [sky(view), effects >= 4 && clouds(view, time), hills(view)],
      land(LEVEL, view),
      structure(WORLD, DESIGN),
      lorry(PARKED, LEVEL.load),
      effects >= 3 && river(LEVEL, view, time),
      cursorAt(cursor.position, effects >= 2 ? trail : []),
    ];
  },
  record: ({ state: { cursor, camera } }) => ({
    'cursor x (px)': cursor.position.x,
    'cursor y (px)': cursor.position.y,
    'target x (px)': cursor.target.x,
    'target y (px)': cursor.target.y,
    'camera x (px)': camera.position.x,
  }),
  describe: ({ effects }) =>
    `A cursor tours a bridge. Effects: ${EFFECTS.slice(Math.min(1, effects), effects + 1).join(', ')}.`,
});
