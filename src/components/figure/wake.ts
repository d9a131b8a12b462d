// Fetches what a figure needs, starts it on its canvas, and connects it to its shell.
import { loadLabelFonts } from '../../browser/canvas-painter.ts';
import { nextTask } from '../../browser/clock.ts';
import { announceLive } from '../../browser/figures-on-page.ts';
import { LiveFigure } from '../../browser/live-figure.ts';
import { listenToShell } from '../../browser/shell-events.ts';
import { showFailure, updateShell } from '../../browser/shell.ts';
import type { Figure } from '../../kit/figure.ts';
import { loadFigure } from '../../lessons/registry.ts';

async function start(root: HTMLElement, own?: Figure): Promise<LiveFigure> {
  const [figure, games] = await Promise.all([
    own ?? loadFigure(root.dataset.figure ?? ''),
    root.querySelector('.status') && import('../../browser/game-session.ts'),
    loadLabelFonts(),
  ]);
  // Apart from the task that loaded its code, so that neither is long.
  do await nextTask();
  while (figure.prepare?.advance());
  const live = new LiveFigure(figure, root);
  if (games && figure.game) live.session = new games.GameSession(live, figure.game);
  live.watchers.add((report) => updateShell(root, report));

  listenToShell(
    live,
    () => void import('./show-share.ts').then(({ showShare }) => showShare(live)),
  );
  announceLive(root, live);
  return live;
}

/** The figure is the one that `data-figure` names, unless it is given. Null if it couldn't start. */
export async function wakeFigure(root: HTMLElement, own?: Figure): Promise<LiveFigure | null> {
  try {
    return await start(root, own);
  } catch (error) {
    console.error(`“${root.ariaLabel}” couldn’t start.`, error);
    showFailure(root, true);
    root
      .querySelector('[data-do=reset]')
      ?.addEventListener('click', () => void wakeFigure(root, own), { once: true });
    return null;
  }
}
