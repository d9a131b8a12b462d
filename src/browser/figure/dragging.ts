// Turns pointers and arrow keys on a figure's handles into moves.
import { frameNamed, grow, pixelsPerUnit, toWorld } from '../../kit/render/layout.ts';
import { HANDLE_MARGIN, type PlacedHandle } from '../../kit/run/stage.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import { add, distance, subtract, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { LiveFigure } from './live-figure.ts';

export const ARROWS: Readonly<Record<string, Vec2 | undefined>> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, -1),
  ArrowDown: vec(0, 1),
};
const MAGNET_PIXELS = 5;

/** A menu can take a button's release, as on a Mac's ctrl-click. The next move gives that away. */
export function releaseWasMissed({ pointerType, buttons }: PointerEvent): boolean {
  return pointerType !== 'touch' && buttons === 0;
}

function nameAt(target: EventTarget | null): string | undefined {
  return target instanceof Element
    ? target.closest<HTMLElement>('[data-handle]')?.dataset.handle
    : undefined;
}

export function attachDragging(live: LiveFigure, area: HTMLElement): void {
  const drags = new Map<number, { name: string; grip: Vec2 }>();
  const handleNamed = (name?: string): PlacedHandle | undefined =>
    live.stage?.handles.find((handle) => handle.name === name);

  area.addEventListener('pointerdown', (event) => {
    const pressed = handleNamed(nameAt(event.target));
    if (!pressed || !live.stage || event.button !== 0) return;
    const at = live.surface.locate(event);
    // Where handles overlap, the reader means the one whose middle is nearest.
    const { name, screen } = live.stage.handles.reduce(
      (best, other) =>
        distance(other.screen, at) < Math.min(distance(best.screen, at) - 1, 22) ? other : best,
      pressed,
    );
    const button = area.querySelector<HTMLElement>(`[data-handle="${name}"]`);
    if (!button || [...drags.values()].some((drag) => drag.name === name)) return;
    event.preventDefault();
    button.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    button.setPointerCapture(event.pointerId);
    drags.set(event.pointerId, { name, grip: subtract(screen, at) });
    live.send({ type: 'grab', name });
  });

  const endDrag = ({ pointerId }: PointerEvent): void => {
    const drag = drags.get(pointerId);
    if (!drag) return;
    drags.delete(pointerId);
    live.send({ type: 'letGo', name: drag.name });
  };

  area.addEventListener('pointermove', (event) => {
    if (releaseWasMissed(event)) return endDrag(event);
    const drag = drags.get(event.pointerId);
    const handle = handleNamed(drag?.name);
    if (!drag || !handle || !live.stage) return;
    const { matrix, box } = frameNamed(live.stage.layout, handle.panel);
    const to = closestPointOnBox(
      add(live.surface.locate(event), drag.grip),
      grow(box, -HANDLE_MARGIN),
    );
    const slack = MAGNET_PIXELS / pixelsPerUnit(matrix);
    live.send({ type: 'drag', name: drag.name, to: toWorld(matrix, to), slack });
  });

  // Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap.
  area.addEventListener(
    'touchmove',
    (event) => {
      if (event.cancelable && (drags.size > 0 || getComputedStyle(area).touchAction === 'none'))
        event.preventDefault();
    },
    { passive: false },
  );

  // On the document, since a handle can vanish while it is held.
  for (const type of ['pointerup', 'pointercancel'] as const)
    document.addEventListener(type, endDrag, { signal: live.signal });

  area.addEventListener('keydown', (event) => {
    const name = nameAt(event.target);
    if (!name || event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (['Escape', 'Enter', ' '].includes(event.key)) live.send({ type: 'letGo', name });
    if (!arrow) return;
    event.preventDefault();
    const yUp = live.stage && frameNamed(live.stage.layout, handleNamed(name)?.panel).view.yUp;
    const direction = yUp ? vec(arrow.x, -arrow.y) : arrow;
    live.send({ type: 'nudge', name, direction, fine: event.shiftKey });
  });
}
