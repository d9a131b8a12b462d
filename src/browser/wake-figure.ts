import { loadFigure } from '../lessons/registry.ts';
import { loadLabelFonts } from './canvas-painter.ts';
import { announceLive } from './figures-on-page.ts';
import { LiveFigure, type Report } from './live-figure.ts';

/** Fetches what a figure needs, and starts it on its canvas. */
export async function wakeFigure(
  id: string,
  canvas: HTMLCanvasElement,
  report: Report,
  show: (report: Report) => void,
): Promise<LiveFigure> {
  const [figure, games] = await Promise.all([
    loadFigure(id),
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
