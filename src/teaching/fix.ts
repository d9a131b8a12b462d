// A bug as its victim sees it, shown on one of a lesson's figures.
import type { Case } from '../kit/define/figure.ts';
import type { Values } from '../kit/define/params.ts';

/** The index's headings, in its order. */
export const FIX_GROUPS = {
  sticks: 'It sticks or shakes',
  passes: 'It goes through things',
  bounces: 'It bounces wrongly',
  drags: 'The game gets dull',
  drifts: 'Speed and energy go wrong',
  breaks: 'It vanishes or falls apart',
} as const;

export interface Fix {
  /** The page's title, in the words that someone would search with. */
  readonly symptom: string;
  /** Other ways to say it. The page lists them, and the search knows them. */
  readonly also: readonly string[];
  readonly group: keyof typeof FIX_GROUPS;
  /** Two sentences. */
  readonly cause: string;
  /** One of this lesson's figures, by name. */
  readonly figure: string;
  /** The figure with the bug showing, if its opening state doesn't show it. */
  readonly bug?: Pick<Case<Values>, 'params' | 'step'>;
  /** The params that the switch changes. */
  readonly fixed: Values;
  /** What to do, in a sentence or two that lead into the code. */
  readonly remedy: string;
  /** For `<Code>`. A lesson or the reference must print each symbol too. */
  readonly code: { readonly symbol: string; readonly mark?: string | string[] };
}

/** By the name in its address, `/fix/<name>/`. */
export type Fixes = Readonly<Record<string, Fix>>;
