import type { Figure } from '../kit/figure.ts';
import { loadFigure } from '../lessons/registry.ts';
import { loadLabelFonts } from './canvas-painter.ts';
import { announceLive } from './figures-on-page.ts';
import type { Report } from '../kit/poster.ts';
import { LiveFigure } from './live-figure.ts';

/** Fetches what a figure needs, and starts it on its canvas. */
export async function wakeFigure(
  source: string | Figure,
  canvas: HTMLCanvasElement,
  report: Report,
  show: (report: Report) => void,
): Promise<LiveFigure> {
  const [figure, games] = await Promise.all([
    typeof source === 'string' ? loadFigure(source) : source,
    report.console.game && import('./game-session.ts'),
    loadLabelFonts(),
  ]);
  const live = new LiveFigure(figure, canvas, report, show);
  if (games && figure.game)
    live.session = new games.GameSession(live, figure.game, canvas.parentElement as HTMLElement);
  announceLive(live.root, live);
  live.redraw();
  return live;
}
