import { layOut, WIDE } from '../../kit/render/layout.ts';
import type { Moment } from '../../kit/run/run.ts';
import { anchorOf } from '../../kit/share/anchor.ts';
import { writeFigurePermalink } from '../../kit/share/figure-permalink.ts';
import { MOST_REPLAYED_STEPS } from '../../kit/share/permalink.ts';
import { escapeHtml } from '../../kit/text/markup.ts';
import type { LiveFigure } from './live-figure.ts';

export interface Shared {
  /** The address of the figure's own page, in this state. */
  readonly link: string;
  readonly fragment: string;
}

export interface Sharing {
  readonly settings: Shared;
  /** Null if there is no more to it than the settings, or if the run is too long to replay. */
  readonly moment: Shared | null;
  readonly tooLongToReplay: boolean;
}

/** Makes links to a figure as it stands. It changes neither the address nor whose work this is. */
export async function share({ run, send }: LiveFigure, id: string, home: string): Promise<Sharing> {
  const { figure } = run;
  // What is shared of a game such as Bridge is a design, which has no moment to hold still.
  if (!figure.game?.share) send({ type: 'pause' });
  const linkTo = async (moment: Moment): Promise<Shared> => {
    const fragment = `#${anchorOf(id)}/${await writeFigurePermalink(figure, moment)}`;
    return { fragment, link: new URL(home, location.href).href + fragment };
  };
  const now = run.moment();
  const replayable = now && now.step <= MOST_REPLAYED_STEPS;
  const [settings, moment] = await Promise.all([
    linkTo(run.setup()),
    replayable ? linkTo(now) : null,
  ]);
  return {
    settings,
    moment: moment?.link === settings.link ? null : moment,
    tooLongToReplay: !replayable,
  };
}

export function embedSnippet({ run }: LiveFigure, id: string, fragment: string): string {
  const source = new URL(`${import.meta.env.BASE_URL}embed/${id}/${fragment}`, location.href);
  const picture = layOut(run.figure, WIDE, false).height;
  // Tall enough for the upright picture too, which a narrow host page gets.
  const height = Math.round(Math.max(picture, 360)) + (run.figure.game ? 240 : 150);
  return `<iframe src="${escapeHtml(source.href)}" title="${escapeHtml(run.figure.title)}" width="${WIDE}" height="${height}" style="max-width:100%;border:0" loading="lazy" allow="fullscreen; clipboard-write"></iframe>`;
}
