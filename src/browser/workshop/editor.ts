// The exercises' editor, with the names that a game can use and a mark on the line that failed.
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { MOST_CODE } from '../../progress/project.ts';
import { wordsAfter, type Vocabulary } from '../../workshop/vocabulary.ts';
import { createEditor, type Editor } from '../exercise/editor.ts';

export interface GameEditor extends Editor {
  /** Null takes the mark away. */
  markLine(line: number | null): void;
  goToLine(line: number): void;
}

interface Options {
  code: string;
  vocabulary: Vocabulary;
  onchange(code: string): void;
  onrun(): void;
  ontoolong(): void;
}

const markAt = StateEffect.define<number | null>();
const FAULT = Decoration.line({ class: 'faulty-line' });
const faultMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    for (const effect of effects)
      if (effect.is(markAt))
        return Decoration.set(effect.value === null ? [] : FAULT.range(effect.value));
    return marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function complete(context: CompletionContext, vocabulary: Vocabulary): CompletionResult | null {
  const { state, pos, explicit } = context;
  if (/Comment|String|RegExp|Definition/.test(syntaxTree(state).resolveInner(pos, -1).name))
    return null;
  const from = context.matchBefore(/\w*/)?.from ?? pos;
  const before = state.sliceDoc(Math.max(0, from - 80), from);
  if (from === pos && !explicit && !before.endsWith('.')) return null;
  const options = wordsAfter(before, vocabulary, state.doc.toString()).map(
    ({ name, takes, doc }) => ({ label: name, detail: takes, info: doc }),
  );
  return { from, options, validFor: /^\w*$/ };
}

export function createGameEditor(parent: HTMLElement, options: Options): GameEditor {
  const editor = createEditor(parent, options.code, options.onchange, options.onrun, [
    faultMark,
    javascriptLanguage.data.of({
      autocomplete: (context: CompletionContext) => complete(context, options.vocabulary),
    }),
    EditorState.changeFilter.of(({ newDoc }) => {
      if (newDoc.length > MOST_CODE) options.ontoolong();
      return newDoc.length <= MOST_CODE;
    }),
  ]);
  const { view } = editor;
  const startOf = (line: number): number =>
    view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines))).from;
  return {
    ...editor,
    markLine: (line) => view.dispatch({ effects: markAt.of(line === null ? null : startOf(line)) }),
    goToLine(line) {
      const anchor = startOf(line);
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      });
      view.focus();
    },
  };
}
