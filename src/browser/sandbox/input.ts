// Turns pointers, the wheel and keys on the sandbox's table into actions.
import { pixelsPerUnit, toWorld, type Frame } from '../../kit/render/layout.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import { pointAlong } from '../../physics/geometry/segment.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { distance, scale, subtract, type Vec2 } from '../../physics/math/vector.ts';
import type { Table, TableAction } from '../../sandbox/table.ts';
import { GRID } from '../../sandbox/tools.ts';
import { ARROWS } from '../figure/dragging.ts';
import type { LiveFigure } from '../figure/live-figure.ts';

const SLACK_PIXELS = 12;
/** The name under which the figure is told that a pointer is down, so that it isn't described in every frame. */
const TABLE = 'table';

export function attachSandboxInput(
  live: LiveFigure,
  table: Pick<Table, 'hand' | 'pressing'>,
  send: (action: TableAction) => void,
): void {
  const { canvas } = live.surface;
  const area = canvas.parentElement as HTMLElement;
  const fingers = new Map<number, Vec2>();
  let panning = false;
  const frame = (): Frame | undefined => live.stage?.layout.frames[0];
  const pixel = (): number => 1 / pixelsPerUnit(frame()?.matrix ?? [1, 0, 0, 1, 0, 0]);
  const slack = (): number => SLACK_PIXELS * pixel();
  const inWorld = (at: Vec2): Vec2 => {
    const shown = frame();
    return shown ? toWorld(shown.matrix, closestPointOnBox(at, shown.box)) : at;
  };

  canvas.addEventListener('pointerdown', (event) => {
    const at = live.surface.locate(event);
    if (at.y > (frame()?.box.height ?? 0) || event.button === 2) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    live.send({ type: 'grab', name: TABLE });
    if (fingers.size > 1 || event.button === 1) send({ type: 'cancel' });
    else send({ type: 'press', at: inWorld(at), slack: slack() });
    panning = !table.pressing;
  });
  canvas.addEventListener('pointermove', (event) => {
    const at = live.surface.locate(event);
    const last = fingers.get(event.pointerId);
    if (last) fingers.set(event.pointerId, at);
    if (!last && table.hand.tool === 'select') return;
    if (!last || !panning) return send({ type: 'move', at: inWorld(at), slack: slack() });
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    send({ type: 'pan', by: scale(subtract(last, at), pixel() * (other ? 0.5 : 1)) });
    if (!other) return;
    const factor = (distance(at, other) + 1) / (distance(last, other) + 1);
    send({ type: 'zoom', factor, about: inWorld(pointAlong(at, other, 0.5)) });
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => {
      if (!fingers.delete(event.pointerId)) return;
      live.send({ type: 'letGo', name: TABLE });
      if (panning || type === 'pointercancel') send({ type: 'cancel' });
      else send({ type: 'release', at: inWorld(live.surface.locate(event)), slack: slack() });
      if (table.hand.tool === 'select') send({ type: 'leave' });
    });
  }
  canvas.addEventListener('pointerleave', () => send({ type: 'leave' }));
  canvas.addEventListener(
    'wheel',
    (event) => {
      // Until the table has been chosen, the wheel is for the page.
      if (!event.ctrlKey && document.activeElement !== area) return;
      event.preventDefault();
      const factor = Math.exp(-clamp(event.deltaY, -60, 60) / 300);
      send({ type: 'zoom', factor, about: inWorld(live.surface.locate(event)) });
    },
    { passive: false },
  );

  function actionOf({ key, shiftKey }: KeyboardEvent): TableAction | undefined {
    const [arrow, view] = [ARROWS[key], frame()?.view];
    if (arrow && view) return { type: 'moveCursor', by: scale(arrow, shiftKey ? 2 : GRID), view };
    const actions: Record<string, TableAction | undefined> = {
      Enter: { type: 'useCursor', slack: slack() },
      Escape: { type: 'cancel' },
      Delete: { type: 'delete' },
      Backspace: { type: 'delete' },
      '+': { type: 'zoom', factor: 1.25 },
      '=': { type: 'zoom', factor: 1.25 },
      '-': { type: 'zoom', factor: 0.8 },
    };
    return actions[key];
  }

  area.addEventListener('keydown', (event) => {
    const action = actionOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey || !(action || event.key === ' ')) return;
    event.preventDefault();
    if (action) send(action);
    else live.send({ type: 'togglePlay' });
  });
  area.addEventListener('blur', () => send({ type: 'cancel' }));
}
