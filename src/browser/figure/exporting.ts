// A figure as a file.
import { paintSvg } from '../../kit/render/svg-painter.ts';
import { stageOf } from '../../kit/run/stage.ts';
import { toCsv } from '../../kit/share/csv.ts';
import { recordRun } from '../../kit/share/recording.ts';
import { paintCanvas } from '../canvas/canvas-painter.ts';
import { currentTheme } from '../page/theme.ts';
import { workInParts } from '../platform/clock.ts';
import { download } from '../platform/download.ts';
import type { LiveFigure } from './live-figure.ts';

/** Enough for print. */
const PNG_ZOOM = 2.5;

const fileName = (id: string, ending: string): string => `carom-${id.replace('/', '-')}.${ending}`;

export function saveSvg(live: LiveFigure, id: string): void {
  const svg = paintSvg(stageOf(live.run).picture, {
    id: 'f',
    theme: currentTheme(),
    title: live.run.figure.title,
  });
  download(fileName(id, 'svg'), svg, 'image/svg+xml');
}

export function savePng(live: LiveFigure, id: string): void {
  const { picture } = stageOf(live.run);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.round(picture.width * PNG_ZOOM),
    height: Math.round(picture.height * PNG_ZOOM),
  });
  paintCanvas(canvas, picture, currentTheme());
  canvas.toBlob((png) => png && download(fileName(id, 'png'), png, 'image/png'));
}

export async function saveCsv(live: LiveFigure, id: string): Promise<void> {
  const recording = recordRun(live.run);
  let next = recording.next();
  await workInParts(() => !next.done && !!(next = recording.next()));
  download(fileName(id, 'csv'), toCsv(next.value ?? []), 'text/csv');
}
