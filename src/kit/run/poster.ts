// What a figure needs in order to be shown before it is live.
import { layOut, NARROW, WIDE } from '../render/layout.ts';
import { reportOf, type Report } from './report.ts';
import type { Run } from './run.ts';
import { stageOf } from './stage.ts';

export interface Poster {
  readonly report: Report;
  /** The picture's width ÷ height. */
  readonly aspects: { readonly wide: number; readonly narrow: number };
}

export function posterOf(run: Run): Poster {
  const aspect = (width: number): number =>
    Number((width / layOut(run.figure, width, width === NARROW).height).toFixed(4));
  return {
    report: reportOf(run, stageOf(run.settle())),
    aspects: { wide: aspect(WIDE), narrow: aspect(NARROW) },
  };
}
