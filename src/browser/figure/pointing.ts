// Reports pointers anywhere on the picture to a simulation that asks for them.
import { roundPoint } from '../../kit/define/values.ts';
import { toWorld } from '../../kit/render/layout.ts';
import type { Action } from '../../kit/run/actions.ts';
import { pointScale } from '../../kit/run/param-limits.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import { releaseWasMissed } from './dragging.ts';
import type { LiveFigure } from './live-figure.ts';

type PointerAction = Extract<Action, { pointer: unknown }>['type'];

const DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PIXELS = 8;

/** On the screen, since starting a game can scroll the page under a still pointer. */
function samePlace(
  earlier: MouseEvent | null,
  { clientX, clientY }: MouseEvent,
): earlier is MouseEvent {
  return (
    !!earlier &&
    Math.hypot(clientX - earlier.clientX, clientY - earlier.clientY) < SAME_PLACE_PIXELS
  );
}

export function attachPointing(live: LiveFigure): void {
  const { figure, player } = live.run;
  const { canvas } = live.surface;
  const { step } = pointScale(figure);
  const seen = new Map<number, { at: Vec2; down: boolean; touch: boolean }>();

  function report(id: number, type: PointerAction = 'pointerAt'): void {
    const raw = seen.get(id);
    if (!raw || !live.stage) return;
    const { box, matrix } = live.stage.layout.frames[0];
    const at = closestPointOnBox(raw.at, box);
    const frame = roundPoint(
      { x: (at.x - box.x) / box.width, y: (at.y - box.y) / box.height },
      0.001,
    );
    const { down, touch } = raw;
    live.send({
      type,
      pointer: { ...roundPoint(toWorld(matrix, at), step), id, down, touch, frame },
    });
  }

  function track(event: PointerEvent, down: boolean, type?: PointerAction): void {
    const touch = event.pointerType === 'touch';
    seen.set(event.pointerId, { at: live.surface.locate(event), down, touch });
    report(event.pointerId, type);
  }

  function forget({ pointerId: id }: PointerEvent): void {
    seen.delete(id);
    live.send({ type: 'pointerGone', id });
  }

  const isDown = ({ pointerId }: PointerEvent): boolean => seen.get(pointerId)?.down ?? false;

  let lastButton: MouseEvent | null = null;
  canvas.parentElement?.addEventListener('click', (event) => {
    if (event.target !== canvas) lastButton = event;
  });
  /** A press that started or resumed a game. It may begin a drag, but isn't a click. */
  let dragOnly: PointerEvent | null = null;

  canvas.addEventListener('pointerdown', (event) => {
    const paused = !!figure.game && !player?.playing;
    // A finger is for scrolling, except in a game that is running. A tap resumes one that isn't.
    const scrolling = event.pointerType === 'touch' && (paused || !figure.game);
    const watching =
      paused && !!player && (player.playback.finished || player.step < player.playback.head);
    // The second half of a double click lands where a banner's button has just been.
    const doubled =
      samePlace(lastButton, event) && event.timeStamp - lastButton.timeStamp < DOUBLE_CLICK_MS;
    if (event.button !== 0 || scrolling || watching) return;
    dragOnly = paused || doubled ? event : null;
    canvas.setPointerCapture(event.pointerId);
    track(event, true, 'pointerDown');
  });
  canvas.addEventListener('pointermove', (event) => {
    if (isDown(event) && releaseWasMissed(event)) track(event, false, 'pointerCancel');
    else if (isDown(event) || event.pointerType !== 'touch') track(event, isDown(event));
  });
  for (const name of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(name, (event) => {
      const meant = name === 'pointerup' && !samePlace(dragOnly, event);
      if (isDown(event)) track(event, false, meant ? 'pointerUp' : 'pointerCancel');
      if (event.pointerType === 'touch') forget(event);
    });
  }
  canvas.addEventListener('pointerleave', forget);
  // A camera can move the world under a still pointer.
  live.onStage(() => seen.forEach((_, id) => report(id)));
}
