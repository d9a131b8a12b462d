// Gathers the keys and pointers that are meant for a game.
import type { InputEvent } from '../../workshop/host/messages.ts';

/** These stay the browser's, as does any key with Control, Alt or Command. */
const BROWSER_KEYS = /^(Tab|F\d+)$/;

export function listenForInput(
  stage: HTMLElement,
  toGame: (event: PointerEvent) => { x: number; y: number },
  send: (event: InputEvent) => void,
  signal: AbortSignal,
): void {
  const keys = new Set<string>();
  const fingers = new Map<number, { x: number; y: number }>();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => stage.addEventListener(type, listener, { signal });

  function releaseKey(id: string): void {
    if (keys.delete(id)) send({ type: 'keyup', id });
  }
  function lift(id: number, at = fingers.get(id)): void {
    if (at && fingers.delete(id)) send({ type: 'up', id, ...at });
  }

  on('keydown', (event) => {
    const { code, ctrlKey, altKey, metaKey } = event;
    if (event.target !== stage || BROWSER_KEYS.test(code) || ctrlKey || altKey || metaKey) return;
    if (code !== 'Escape') event.preventDefault();
    if (keys.has(code)) return;
    keys.add(code);
    send({ type: 'keydown', id: code });
  });
  on('keyup', ({ code, key }) => {
    // A Mac says nothing of keys that come up while Command is down.
    if (key === 'Meta') keys.forEach(releaseKey);
    releaseKey(code);
  });
  on('blur', () => {
    keys.forEach(releaseKey);
    for (const id of fingers.keys()) lift(id);
  });

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    stage.focus({ preventScroll: true });
    stage.setPointerCapture(event.pointerId);
    const at = toGame(event);
    fingers.set(event.pointerId, at);
    send({ type: 'down', id: event.pointerId, ...at });
  });
  on('pointermove', (event) => {
    const at = toGame(event);
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, at);
    send({ type: 'move', id: event.pointerId, ...at });
  });
  on('pointerup', (event) => lift(event.pointerId, toGame(event)));
  on('pointercancel', ({ pointerId }) => lift(pointerId));
  // A finger that is held on a flipper isn't asking for a menu.
  on('contextmenu', (event) => fingers.size > 0 && event.preventDefault());
}
