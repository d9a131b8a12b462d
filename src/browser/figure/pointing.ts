// Reports pointers anywhere on the picture to a simulation that asks for them.
import type { Pointer } from '../../kit/define/input.ts';
import { roundPoint } from '../../kit/define/values.ts';
import { toWorld } from '../../kit/render/layout.ts';
import { pointScale } from '../../kit/run/param-limits.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { LiveFigure } from './live-figure.ts';

/** Returns a function to call each frame, since a camera can move the world under a still pointer. */
export function attachPointing(live: LiveFigure, canvas: HTMLCanvasElement): () => void {
  const { figure, controller } = live.run;
  const { step } = pointScale(figure);
  const seen = new Map<number, { at: Vec2; down: boolean; touch: boolean }>();

  function report(id: number): Pointer | null {
    const raw = seen.get(id);
    if (!raw || !live.stage) return null;
    const { box, matrix } = live.stage.layout.frames[0];
    const at = closestPointOnBox(raw.at, box);
    const frame = roundPoint(
      { x: (at.x - box.x) / box.width, y: (at.y - box.y) / box.height },
      0.001,
    );
    const pointer = {
      ...roundPoint(toWorld(matrix, at), step),
      id,
      down: raw.down,
      touch: raw.touch,
      frame,
    };
    controller.pointers.set(id, pointer);
    return pointer;
  }

  function track(event: PointerEvent, down: boolean): Pointer | null {
    const touch = event.pointerType === 'touch';
    // Outside a game, a finger is for scrolling.
    if (touch && !figure.game) return null;
    seen.set(event.pointerId, { at: live.surface.locate(event), down, touch });
    return report(event.pointerId);
  }

  function forget({ pointerId }: PointerEvent): void {
    seen.delete(pointerId);
    controller.pointers.delete(pointerId);
  }

  const isDown = ({ pointerId }: PointerEvent): boolean => seen.get(pointerId)?.down ?? false;

  canvas.addEventListener('pointerdown', (event) => {
    // Until a game is running, a finger may be starting a scroll; a tap resumes it.
    if (event.button !== 0 || (figure.game && !live.run.player?.playing)) return;
    const pointer = track(event, true);
    if (!pointer) return;
    canvas.setPointerCapture(event.pointerId);
    live.send({ type: 'down', pointer });
  });
  canvas.addEventListener('pointermove', (event) => {
    if (isDown(event) || event.pointerType !== 'touch') track(event, isDown(event));
  });
  for (const [name, type] of [
    ['pointerup', 'up'],
    ['pointercancel', 'cancel'],
  ] as const) {
    canvas.addEventListener(name, (event) => {
      const pointer = isDown(event) && track(event, false);
      if (pointer && live.run.player?.playing) live.send({ type, pointer });
      if (event.pointerType === 'touch') forget(event);
    });
  }
  canvas.addEventListener('pointerleave', forget);
  return () => seen.forEach((_, id) => report(id));
}
