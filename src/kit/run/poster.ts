// What a figure needs in order to be shown before it is live.
import { consoleOf, type Console } from './controls.ts';
import type { Run } from './run.ts';
import { stageOf, type Stage } from './stage.ts';

export interface Opening {
  readonly console: Console;
  readonly description: string;
}

export function posterOf(
  run: Run,
  concealed = false,
): { wide: Stage; narrow: Stage; opening: Opening; style: string } {
  const [wide, narrow] = [false, true].map((narrow) =>
    stageOf(run.settle(), { narrow, concealed }),
  );
  const aspect = ({ layout }: Stage): string => (layout.width / layout.height).toFixed(4);
  return {
    wide,
    narrow,
    opening: {
      console: consoleOf(run, wide),
      description: run.figure.describe(wide.situation),
    },
    style: `--wide-aspect:${aspect(wide)};--narrow-aspect:${aspect(narrow)}`,
  };
}
