// All that a reader can do to a run. Pointers, keys, controls and the prose each send these.
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Case } from '../define/figure.ts';
import type { InputEvent, Pointer } from '../define/input.ts';
import type { Values } from '../define/params.ts';
import { handlesOf, type Handle } from './handles.ts';
import { enterNumber } from './param-limits.ts';
import { openingOf, type Moment, type Run } from './run.ts';
import { sliderScale } from './slider-scale.ts';

export type Action =
  | { type: 'set'; params: Partial<Values> }
  | { type: 'slide'; name: string; position: number }
  /** A number typed for a range, or for one part of a handle's point. */
  | { type: 'type'; name: string; part?: 'x' | 'y'; value: number }
  | { type: 'grab'; name: string }
  /** `slack` is how near, in world units, counts as on a magnet. */
  | { type: 'drag'; name: string; to: Vec2; slack: number }
  | { type: 'nudge'; name: string; direction: Vec2; fine: boolean }
  /** With no name, lets go of every grip that was moved by keys or by typing. */
  | { type: 'letGo'; name?: string }
  | { type: 'pointerAt' | 'pointerDown' | 'pointerUp' | 'pointerCancel'; pointer: Pointer }
  | { type: 'pointerGone'; id: number }
  | { type: 'keyDown'; key: string; repeat: boolean }
  /** With no key, releases them all. */
  | { type: 'keyUp'; key?: string }
  /** One of a game's buttons. */
  | { type: 'press'; action: string }
  | { type: 'togglePlay' | 'resume' | 'pause' | 'toggleSlow' | 'reset' }
  | { type: 'step'; by: 1 | -1 }
  | { type: 'seek'; step: number }
  /** One of the figure's cases by name, or any other. */
  | { type: 'case'; case: string | Case<Values>; glide?: boolean }
  /** A moment from a permalink. With `asHome`, Reset returns to it. */
  | { type: 'open'; moment: Moment; asHome?: boolean }
  /** Runs on someone else's physics. */
  | { type: 'use'; uses: unknown };

export type Send = (action: Action) => void;

/** Looked up afresh, since several actions can come between two frames. */
const handleNamed = (run: Run, name: string): Handle | undefined =>
  handlesOf(run).find((handle) => handle.name === name);

function typeInto(run: Run, name: string, value: number, part?: 'x' | 'y'): void {
  const param = run.figure.params[name];
  if (param?.kind === 'range') return run.set({ [name]: enterNumber(param, value) });
  const handle = handleNamed(run, name);
  handle?.type(part ? { ...(handle.value as Vec2), [part]: value } : value);
}

/** Gives the simulation an event, and the time in which to act on it. */
function notify({ player, controller, figure }: Run, event: InputEvent): void {
  if (!player) return;
  if (figure.game && player.step < player.playback.head) player.seek(player.playback.head);
  controller.events.push(event);
  player.resume();
}

function press(run: Run, action: string): void {
  if (action !== 'restart') return notify(run, { type: 'action', action });
  const seed = 2 + Math.floor(Math.random() * 1e6);
  run.open({ ...openingOf(run.figure, run.params), seed });
  notify(run, { type: 'action', action: 'start' });
}

function pause({ player, controller, figure }: Run): void {
  if (figure.game && player?.playing) controller.releaseAll();
  player?.pause();
}

function togglePlay(run: Run): void {
  if (run.player?.playing) return pause(run);
  const button = run.banner()?.buttons[0];
  if (button) press(run, button.action);
  else run.player?.play();
}

const POINTER_EVENTS = { pointerDown: 'down', pointerUp: 'up', pointerCancel: 'cancel' } as const;

export function act(run: Run, action: Action): void {
  const { player, controller, figure } = run;
  switch (action.type) {
    case 'set':
      return run.set(action.params);
    case 'slide': {
      const param = figure.params[action.name];
      if (param.kind !== 'range') return;
      return typeInto(run, action.name, sliderScale(param).valueAt(action.position));
    }
    case 'type':
      return typeInto(run, action.name, action.value, action.part);
    case 'grab':
      return void controller.held.add(action.name);
    case 'drag':
      return handleNamed(run, action.name)?.drag(action.to, action.slack);
    case 'nudge':
      return handleNamed(run, action.name)?.nudge(action.direction, action.fine);
    case 'letGo':
      return controller.letGo(action.name);
    case 'pointerAt':
      return void controller.pointers.set(action.pointer.id, action.pointer);
    case 'pointerDown':
    case 'pointerUp':
    case 'pointerCancel':
      controller.pointers.set(action.pointer.id, action.pointer);
      // Lifting a finger doesn't start what has been paused.
      if (action.type !== 'pointerDown' && !player?.playing) return;
      return notify(run, { type: POINTER_EVENTS[action.type], pointer: action.pointer });
    case 'pointerGone':
      return void controller.pointers.delete(action.id);
    case 'keyDown':
      controller.keys.add(action.key);
      return notify(run, { type: 'key', key: action.key, repeat: action.repeat });
    case 'keyUp':
      return action.key ? void controller.keys.delete(action.key) : controller.keys.clear();
    case 'press':
      return press(run, action.action);
    case 'togglePlay':
      return togglePlay(run);
    case 'resume':
      return player?.resume();
    case 'pause':
      return pause(run);
    case 'toggleSlow':
      return player?.setSlow(!player.slow);
    case 'reset':
      player?.setSlow(false);
      return run.reset();
    case 'step':
      return player?.stepBy(action.by);
    case 'seek':
      return player?.seek(action.step);
    case 'case': {
      const found = typeof action.case === 'string' ? figure.cases?.[action.case] : action.case;
      return action.glide && !player ? run.glideTo(found?.params ?? {}) : run.apply(found ?? {});
    }
    case 'open':
      return action.asHome ? run.makeHome(action.moment, 'link') : run.open(action.moment, 'link');
    case 'use':
      return run.use(action.uses);
  }
}
