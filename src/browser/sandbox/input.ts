// Pointers, the wheel and keys on the sandbox's table.
import { pixelsPerUnit, toWorld } from '../../kit/render/layout.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import { pointAlong } from '../../physics/geometry/segment.ts';
import { add, advance, distance, subtract, type Vec2 } from '../../physics/math/vector.ts';
import { Gestures } from '../../sandbox/gestures.ts';
import { GRID } from '../../sandbox/tools.ts';
import type { Workbench } from '../../sandbox/workbench.ts';
import { ARROWS } from '../figure/dragging.ts';
import type { LiveFigure } from '../figure/live-figure.ts';

const SLACK_PIXELS = 12;

/** `act` runs a change, and shows what came of it. */
export function attachSandboxInput(
  live: LiveFigure,
  bench: Workbench,
  act: (change: () => void) => void,
): void {
  const { canvas } = live.surface;
  const area = canvas.parentElement as HTMLElement;
  const gestures = new Gestures(bench);
  const fingers = new Map<number, Vec2>();
  let panning = false;
  const frame = (): NonNullable<LiveFigure['stage']>['layout']['frames'][number] | undefined =>
    live.stage?.layout.frames[0];
  const pixel = (): number => 1 / pixelsPerUnit(frame()?.matrix ?? [1, 0, 0, 1, 0, 0]);
  const slack = (): number => SLACK_PIXELS * pixel();
  const inWorld = (at: Vec2): Vec2 => {
    const table = frame();
    return table ? toWorld(table.matrix, closestPointOnBox(at, table.box)) : at;
  };
  const panBy = (pixels: Vec2): void =>
    void (bench.camera = {
      ...bench.camera,
      center: advance(bench.camera.center, pixels, -pixel()),
    });

  Object.assign(area, {
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'The table. Arrow keys move a cursor, and Enter uses the tool there.',
  });

  canvas.addEventListener('pointerdown', (event) => {
    const at = live.surface.locate(event);
    if (at.y > (frame()?.box.height ?? 0) || event.button === 2) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    bench.byKeyboard = false;
    live.dragging = true;
    act(() => {
      panning = fingers.size > 1 || event.button === 1 || gestures.press(inWorld(at), slack());
      if (panning) gestures.cancel();
    });
  });
  canvas.addEventListener('pointermove', (event) => {
    const at = live.surface.locate(event);
    const last = fingers.get(event.pointerId);
    if (last) fingers.set(event.pointerId, at);
    if (!last && bench.tool === 'select') return;
    act(() => {
      if (!last || !panning) return gestures.move(inWorld(at), slack());
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      panBy(subtract(pointAlong(last, at, other ? 0.5 : 1), last));
      if (other)
        bench.zoomBy(
          (distance(at, other) + 1) / (distance(last, other) + 1),
          inWorld(pointAlong(at, other, 0.5)),
        );
    });
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => {
      if (!fingers.delete(event.pointerId)) return;
      live.dragging = false;
      act(() => {
        if (panning || type === 'pointercancel') gestures.cancel();
        else gestures.release(inWorld(live.surface.locate(event)), slack());
        if (bench.tool === 'select') bench.cursor = null;
      });
    });
  }
  canvas.addEventListener('pointerleave', () => act(() => (bench.cursor = null)));
  canvas.addEventListener(
    'wheel',
    (event) => {
      // Until the table has been chosen, the wheel is for the page.
      if (!event.ctrlKey && document.activeElement !== area) return;
      event.preventDefault();
      act(() =>
        bench.zoomBy(
          Math.exp(-Math.max(-60, Math.min(60, event.deltaY)) / 300),
          inWorld(live.surface.locate(event)),
        ),
      );
    },
    { passive: false },
  );

  function moveCursor(direction: Vec2, fine: boolean): void {
    const at = advance(bench.cursor ?? bench.camera.center, direction, fine ? 2 : GRID);
    const view = frame()?.view;
    if (view)
      bench.camera = {
        ...bench.camera,
        center: add(bench.camera.center, subtract(at, closestPointOnBox(at, view))),
      };
    gestures.move(at, 0);
  }

  /** With Select, one Enter picks a thing up and the next puts it down. */
  function useCursor(): void {
    const at = bench.cursor ?? bench.camera.center;
    if (gestures.pressing) return gestures.release(at, slack());
    if (gestures.press(at, slack())) gestures.cancel();
    else if (bench.tool !== 'select') gestures.release(at, slack());
  }

  area.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const remove = (): void => {
      gestures.cancel();
      bench.removeSelected();
    };
    const commands: Record<string, (() => void) | undefined> = {
      Enter: useCursor,
      Escape: () => gestures.cancel(),
      Delete: remove,
      Backspace: remove,
      ' ': () => live.togglePlay(),
      '+': () => bench.zoomBy(1.25),
      '=': () => bench.zoomBy(1.25),
      '-': () => bench.zoomBy(0.8),
    };
    const command = arrow ? (): void => moveCursor(arrow, event.shiftKey) : commands[event.key];
    if (!command) return;
    event.preventDefault();
    bench.byKeyboard = true;
    act(command);
  });
  area.addEventListener('blur', () => act(() => gestures.cancel()));
}
