// What a figure needs in order to be shown before it is live.
import { consoleOf, type Console } from './console.ts';
import type { Run } from './run.ts';
import { stageOf, type Stage } from './stage.ts';

/** What a figure's shell shows. */
export interface Report {
  readonly console: Console;
  readonly description: string;
  readonly notice: string;
  readonly failed: boolean;
  readonly best: number;
  readonly soundOn: boolean;
}

export function posterOf(
  run: Run,
  concealed = false,
): { wide: Stage; narrow: Stage; opening: Report; style: string } {
  const [wide, narrow] = [false, true].map((narrow) =>
    stageOf(run.settle(), { narrow, concealed }),
  );
  const aspect = ({ layout }: Stage): string => (layout.width / layout.height).toFixed(4);
  return {
    wide,
    narrow,
    opening: {
      console: consoleOf(run, wide),
      description: run.figure.describe(wide.scene),
      notice: '',
      failed: false,
      best: 0,
      soundOn: false,
    },
    style: `--wide-aspect:${aspect(wide)};--narrow-aspect:${aspect(narrow)}`,
  };
}
