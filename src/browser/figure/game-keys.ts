// A game's keys, which it takes only while it has the focus, and its pause when the player leaves.
import type { Game } from '../../kit/define/game.ts';
import type { LiveFigure } from './live-figure.ts';

type Keys = Pick<Game<unknown, unknown>, 'keys' | 'byLetter'>;

/** The code that a game knows a key by. A cluster such as WASD goes by position, and a named letter by the letter. */
export function gameKeyOf(
  { key, code }: Pick<KeyboardEvent, 'key' | 'code'>,
  { keys, byLetter }: Keys,
): string {
  const named = (other: string): boolean =>
    other === 'KeyP' || (!!byLetter && other.startsWith('Key') && keys.includes(other));
  const latin = /^[a-z]$/i.test(key);
  if (latin && named(`Key${key.toUpperCase()}`)) return `Key${key.toUpperCase()}`;
  // A keyboard of another alphabet has no such letter, so there its place stands in.
  return named(code) && (latin || !/^\p{L}$/u.test(key)) ? '' : code;
}

/** `area` holds the picture, and `root` the whole figure. */
export function attachGameKeys(
  { run, send, surface, signal }: LiveFigure,
  game: Keys,
  area: HTMLElement,
  root: HTMLElement,
): void {
  const pause = (): void => void (run.player?.playing && send({ type: 'pause' }));

  area.addEventListener('keydown', (event) => {
    if (event.target !== area || event.altKey || event.ctrlKey || event.metaKey) return;
    const [key, { repeat }] = [gameKeyOf(event, game), event];
    const banner = run.banner();
    if (key === 'KeyP') return send({ type: 'togglePlay' });
    if (banner && (key === 'Enter' || key === 'Space')) {
      event.preventDefault();
      if (!repeat && banner.buttons[0]) send({ type: 'press', action: banner.buttons[0].action });
    } else if (game.keys.includes(key)) {
      event.preventDefault();
      if (!banner) send({ type: 'keyDown', key, repeat });
    }
  });
  area.addEventListener('keyup', (event) => send({ type: 'keyUp', key: gameKeyOf(event, game) }));
  area.addEventListener('blur', () => send({ type: 'keyUp' }));
  surface.canvas.addEventListener('click', () => {
    area.focus({ preventScroll: true });
    if (!run.player?.playing && !run.player?.playback.finished) send({ type: 'togglePlay' });
  });
  root.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !root.contains(relatedTarget)) pause();
  });
  addEventListener('blur', pause, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
}
