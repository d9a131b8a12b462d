// Fetches what a figure needs, starts it on its canvas, and connects it to its shell.
import { loadLabelFonts } from '../../browser/canvas/canvas-painter.ts';
import { announceLive } from '../../browser/figure/figures-on-page.ts';
import { LiveFigure } from '../../browser/figure/live-figure.ts';
import { listenToShell } from '../../browser/figure/shell-events.ts';
import { showFailure, updateShell } from '../../browser/figure/shell.ts';
import { nextTask } from '../../browser/platform/clock.ts';
import { loadFigure } from '../../catalog/figures.ts';
import type { Figure } from '../../kit/define/figure.ts';

async function start(root: HTMLElement, own?: Figure): Promise<LiveFigure> {
  const [figure, games] = await Promise.all([
    own ?? loadFigure(root.dataset.figure ?? ''),
    root.querySelector('.status') && import('../../browser/figure/game-session.ts'),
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
