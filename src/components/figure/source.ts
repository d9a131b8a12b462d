import { loadLabelFonts } from '../../browser/canvas/canvas-painter.ts';
import { workInParts } from '../../browser/platform/clock.ts';
import { loadFigure } from '../../catalog/figures.ts';
import type { Case } from '../../kit/define/figure.ts';
import type { Values } from '../../kit/define/params.ts';
import type { Poster } from '../../kit/run/poster.ts';
import { posedMoment, Run } from '../../kit/run/run.ts';

/** A figure of the catalog, on a built page. An island's props can't hold functions, so it goes by id. */
export interface Published {
  readonly id: string;
  readonly anchor: string;
  /** The path of the page that a permalink to it opens. */
  readonly home: string;
  readonly pose?: Case<Values>;
  readonly poster: Poster;
}

/** A browser remembers an import that failed, so only a reload tries again. */
export class FetchError extends Error {}

async function fetchRun({ id, pose }: Published): Promise<Run> {
  const figure = await loadFigure(id).catch((cause: unknown) => {
    // A failed fetch is a TypeError in every browser.
    throw cause instanceof TypeError ? new FetchError(cause.message, { cause }) : cause;
  });
  await workInParts(() => !!figure.prepare?.advance());
  return new Run(figure, posedMoment(figure, pose));
}

/** Fetches all that the first painting needs. */
export async function readyRun(source: Published | Run): Promise<Run> {
  const [run] = await Promise.all([
    source instanceof Run ? source : fetchRun(source),
    loadLabelFonts(),
  ]);
  return run;
}
