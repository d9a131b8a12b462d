// A figure as a file.
import { paintSvg } from '../../kit/render/svg-painter.ts';
import { stageOf } from '../../kit/run/stage.ts';
import { toCsv } from '../../kit/share/csv.ts';
import { recordRun } from '../../kit/share/recording.ts';
import { paintCanvas } from '../canvas/canvas-painter.ts';
import { currentTheme } from '../page/theme.ts';
import { frameBudget } from '../platform/clock.ts';
import { download } from '../platform/download.ts';
import type { LiveFigure } from './live-figure.ts';

/** Enough for print. */
const PNG_ZOOM = 2.5;

const fileName = ({ id }: LiveFigure, ending: string): string =>
  `carom-${id.replace('/', '-')}.${ending}`;

export function saveSvg(live: LiveFigure): void {
  const svg = paintSvg(stageOf(live.run).picture, {
    id: 'f',
    theme: currentTheme(),
    title: live.run.figure.title,
  });
  download(fileName(live, 'svg'), svg, 'image/svg+xml');
}

export function savePng(live: LiveFigure): void {
  const { picture } = stageOf(live.run);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.round(picture.width * PNG_ZOOM),
    height: Math.round(picture.height * PNG_ZOOM),
  });
  paintCanvas(canvas, picture, currentTheme());
  canvas.toBlob((png) => png && download(fileName(live, 'png'), png, 'image/png'));
}

export async function saveCsv(live: LiveFigure): Promise<void> {
  const recording = recordRun(live.run);
  let outOfTime = frameBudget(30);
  let next = recording.next();
  for (; !next.done; next = recording.next()) {
    if (!outOfTime()) continue;
    await new Promise((resume) => setTimeout(resume));
    outOfTime = frameBudget(30);
  }
  live.redraw();
  download(fileName(live, 'csv'), toCsv(next.value), 'text/csv');
}
