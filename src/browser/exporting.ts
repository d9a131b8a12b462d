// A figure as a file.
import { toCsv } from '../kit/csv.ts';
import { recordRun } from '../kit/recording.ts';
import { stageOf } from '../kit/stage.ts';
import { paintSvg } from '../kit/svg-painter.ts';
import { paintCanvas } from './canvas-painter.ts';
import { frameBudget } from './clock.ts';
import { download } from './download.ts';
import type { LiveFigure } from './live-figure.ts';
import { currentTheme } from './theme.ts';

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
