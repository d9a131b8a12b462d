// One step of the game: keys and pointers, then the physics, then the cursor and the camera.
import type { Input, InputEvent, Pointer } from '../../kit/index.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import { clamp, lerp } from '../../physics/math/scalar.ts';
import { advance, distance, vec, type Vec2 } from '../../physics/math/vector.ts';
import { act } from './actions.ts';
import {
  CAMERA_EASING,
  cameraWithin,
  CURSOR_EASING,
  EDGE,
  follow,
  halfWidthFor,
  TRAIL_POINTS,
} from './camera.ts';
import { DT, placesIn } from './crossing.ts';
import { GRID, HIGHEST, LEVELS, MARGIN, RIVERBED } from './levels.ts';
import { snap } from './plan.ts';
import { planOf, type State } from './state.ts';
import { scrubTo, stepTrial } from './trial.ts';

const SCROLL_SPEED = 300;

const ARROWS: Readonly<Record<string, Vec2 | undefined>> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, -1),
  ArrowDown: vec(0, 1),
};

const SHORTCUTS: Readonly<Record<string, string>> = {
  Space: 'place',
  Enter: 'place',
  Delete: 'erase',
  Backspace: 'erase',
  KeyR: 'remove',
  KeyZ: 'undo',
  KeyY: 'redo',
  KeyT: 'test',
  KeyL: 'levels',
  Escape: 'start',
};

export const KEYS = Object.keys({ ...ARROWS, ...SHORTCUTS });

/** −1 at the left edge, 1 at the right, and 0 between. */
const edgeOf = ({ x }: Vec2): number => Number(x > 1 - EDGE) - Number(x < EDGE);

function onKey(state: State, key: string, repeat: boolean): void {
  const { cursor, crossing } = state;
  const arrow = ARROWS[key];
  state.steering = 'keys';
  if (!arrow) {
    if (!repeat) act(state, SHORTCUTS[key]);
  } else if (state.phase === 'review' && crossing) {
    scrubTo(state, crossing.step + arrow.x);
  } else {
    // Half steps reach the middle of every link.
    const stride = state.removing ? GRID / 2 : GRID;
    cursor.target = closestPointOnBox(advance(snap(cursor.target, stride), arrow, stride), {
      x: GRID - MARGIN,
      y: HIGHEST,
      width: LEVELS[state.design.level].gap + 2 * (MARGIN - GRID),
      height: RIVERBED - HIGHEST - 6,
    });
  }
}

function aim(state: State, { x, y, frame, touch }: Pointer): void {
  state.cursor.target = vec(x, y);
  state.frame = frame;
  state.steering = touch ? 'finger' : 'mouse';
}

/** Building happens on release. A press only picks up a joint, so that a link can be dragged out. */
function onPointer(
  state: State,
  { type, pointer }: Extract<InputEvent, { pointer: Pointer }>,
): void {
  const { press } = state;
  // Only the first finger counts.
  if (type === 'down' ? press : press?.id !== pointer.id) return;
  aim(state, pointer);
  const { joint } = planOf(state);
  if (type === 'down') {
    const chose = state.phase === 'building' && state.chosen === null && joint !== undefined;
    if (chose) state.chosen = joint;
    state.press = { id: pointer.id, chose };
    return;
  }
  state.press = null;
  // A finger that is lifted at the edge was only scrolling.
  if (type === 'cancel' || (pointer.touch && edgeOf(pointer.frame))) return;
  if (!(press?.chose && joint === state.chosen)) act(state, 'place');
}

function moveCamera(state: State, pointer: Pointer | undefined, narrow: boolean): void {
  const { camera, cursor, crossing, wreck } = state;
  const { gap } = LEVELS[state.design.level];
  const room = halfWidthFor(gap, narrow) - 3 * GRID;
  let { x } = camera.target;
  if (crossing && wreck?.firstBreak) x = state.design.joints[wreck.firstBreak.from].x;
  else if (crossing) x = placesIn(crossing.world, 'balls')[1].x + GRID;
  else if (state.steering === 'keys') x = clamp(x, cursor.target.x - room, cursor.target.x + room);
  else if (pointer) x += edgeOf(pointer.frame) * SCROLL_SPEED * DT;
  camera.target = cameraWithin(x, gap, narrow);
  camera.position = cameraWithin(camera.position.x, gap, narrow);
  follow(camera, CAMERA_EASING);
}

export function stepGame(state: State, { events, pointers, narrow }: Input): void {
  state.time += DT;
  state.noises = [];
  for (const event of events) {
    if (event.type === 'action') act(state, event.action);
    else if (event.type === 'key') onKey(state, event.key, event.repeat);
    else onPointer(state, event);
  }
  const { phase, crossing, cursor, wreck, earlier } = state;
  const pressed = pointers.find(({ id, down }) => down && id === state.press?.id);
  // A pause can swallow a release.
  if (!pressed) state.press = null;
  const pointer = pressed ?? pointers.find(({ touch }) => !touch);
  // A mouse that is left lying on the picture doesn't fight the keys.
  if (pointer && (state.steering !== 'keys' || distance(pointer.frame, state.frame) > 0))
    aim(state, pointer);

  if (phase === 'testing' && crossing) stepTrial(state, crossing);
  if (phase === 'building' && LEVELS[state.design.level].live) state.world.step(DT);
  if (phase === 'review' && pressed && wreck)
    scrubTo(state, lerp(earlier[0].step, wreck.step, (pressed.frame.x - EDGE) / (1 - 2 * EDGE)));

  follow(cursor, CURSOR_EASING);
  state.trail = [...state.trail, cursor.position].slice(-TRAIL_POINTS);
  moveCamera(state, pointer, narrow);
}
