import { layOut, WIDE } from '../../kit/render/layout.ts';
import { openingOf } from '../../kit/run/run.ts';
import { anchorOf } from '../../kit/share/anchor.ts';
import { writeFigurePermalink } from '../../kit/share/figure-permalink.ts';
import { LONGEST_SAFE_PERMALINK, MOST_REPLAYED_STEPS } from '../../kit/share/permalink.ts';
import { escapeHtml } from '../../kit/text/markup.ts';
import type { LiveFigure } from './live-figure.ts';

export interface Shared {
  /** The address of the figure's own page, in this state. */
  readonly link: string;
  readonly fragment: string;
  readonly warning: string;
}

/** Pauses the figure and makes a link to that moment. */
export async function share(live: LiveFigure, id: string, homePath: string): Promise<Shared> {
  live.send({ type: 'pause' });
  const { figure, params } = live.run;
  const moment = live.run.moment();
  const whole = moment !== null && moment.step <= MOST_REPLAYED_STEPS;
  const fragment = `#${anchorOf(id)}/${await writeFigurePermalink(figure, whole ? moment : openingOf(figure, params))}`;
  const home = new URL(homePath, location.href);
  const link = home.href + fragment;
  if (home.pathname === location.pathname) history.replaceState(null, '', fragment);
  let warning = '';
  if (!whole)
    warning = 'This run is too long to replay, so the link opens at its start, with your settings.';
  else if (link.length > LONGEST_SAFE_PERMALINK) {
    warning =
      'This link replays every move you made, and is long enough for some chat and school systems to cut it. Reset and a shorter run give a shorter link.';
  }
  return { link, fragment, warning };
}

export function embedSnippet({ run }: LiveFigure, id: string, fragment: string): string {
  const source = new URL(`${import.meta.env.BASE_URL}embed/${id}/${fragment}`, location.href);
  const height = Math.round(layOut(run.figure, WIDE, false).height) + (run.figure.game ? 240 : 150);
  return `<iframe src="${escapeHtml(source.href)}" title="${escapeHtml(run.figure.title)}" width="${WIDE}" height="${height}" style="max-width:100%;border:0" loading="lazy" allow="fullscreen; clipboard-write"></iframe>`;
}
