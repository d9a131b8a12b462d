// A lesson's guide for teachers. The guide's page and the slides are both made from it.
// All text is in label markup: `$…$` for maths and backticks for code.
import type { Case, Figure } from '../kit/define/figure.ts';
import type { Values } from '../kit/define/params.ts';

/** One of the lesson's figures: as it opens, at one of its cases, or with params of its own. */
export interface FigureState extends Pick<Case<Values>, 'params' | 'step'> {
  readonly figure: string;
  readonly case?: string;
}

export interface Question {
  /** Short enough to read from the back of a room: about 120 characters. */
  readonly ask: string;
  /** About 160 characters. */
  readonly answer: string;
}

export interface Guide {
  /** To the teacher: what this lesson turns on, and where a class gets stuck. */
  readonly overview: string;
  readonly goals: readonly string[];
  /** The lessons that it leans on directly, by slug. */
  readonly needs: readonly string[];
  /** What else students must know already. */
  readonly before: string;
  /** Fifty minutes in all. */
  readonly plan: readonly {
    readonly minutes: number;
    readonly title: string;
    readonly text: string;
  }[];
  /** One for each figure, and each is a slide. The class predicts before the readouts show. */
  readonly stops: readonly (FigureState & Question & { readonly show: string })[];
  readonly misconceptions: readonly (FigureState & {
    readonly belief: string;
    readonly response: string;
  })[];
  readonly support: string;
  readonly stretch: string;
  readonly exit: Question;
}

export function poseOf(figure: Figure, state: FigureState): Case<Values> {
  const named = state.case === undefined ? {} : figure.cases?.[state.case];
  if (!named) throw new Error(`"${state.figure}" has no case "${state.case}"`);
  const step = state.step ?? named.step ?? (named.play ? 0 : undefined);
  // JSON has no Infinity, and a run stops at its last step anyway.
  return { params: { ...named.params, ...state.params }, step: step === Infinity ? 100_000 : step };
}
