// A game's keys, which it takes only while it has the focus, and its pause when the player leaves.
import type { Game } from '../../kit/define/game.ts';
import type { LiveFigure } from './live-figure.ts';

/** `area` holds the picture, and `root` the whole figure. */
export function attachGameKeys(
  { run, send, surface, signal }: LiveFigure,
  { keys }: Pick<Game<unknown, unknown>, 'keys'>,
  area: HTMLElement,
  root: HTMLElement,
): void {
  const pause = (): void => void (run.player?.playing && send({ type: 'pause' }));

  area.addEventListener('keydown', (event) => {
    if (event.target !== area || event.altKey || event.ctrlKey || event.metaKey) return;
    const { code: key, repeat } = event;
    const banner = run.banner();
    if (key === 'KeyP') return send({ type: 'togglePlay' });
    if (banner && (key === 'Enter' || key === 'Space')) {
      event.preventDefault();
      if (!repeat && banner.buttons[0]) send({ type: 'press', action: banner.buttons[0].action });
    } else if (keys.includes(key)) {
      event.preventDefault();
      if (!banner) send({ type: 'keyDown', key, repeat });
    }
  });
  area.addEventListener('keyup', ({ code }) => send({ type: 'keyUp', key: code }));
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
