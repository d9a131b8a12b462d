// The editor closes each bracket as it is opened. Someone who copies a listing types the closing
// one too, and CodeMirror steps over its own only while both are on one line.
import { ensureSyntaxTree } from '@codemirror/language';
import type { EditorState, TransactionSpec } from '@codemirror/state';

const OPENERS = new Map([
  ['}', '{'],
  [']', '['],
  [')', '('],
]);

/** Counted in the syntax tree, so brackets in strings and comments are left out. */
function allClosed(state: EditorState, closer: string): boolean {
  const tree = ensureSyntaxTree(state, state.doc.length);
  let open = 0;
  tree?.iterate({
    enter({ name }) {
      if (name === OPENERS.get(closer)) open++;
      if (name === closer) open--;
    },
  });
  return tree !== null && open === 0;
}

/** A move past the bracket that starts the next line, if the typed one would be one too many. */
export function stepOverCloser(state: EditorState, typed: string): TransactionSpec | null {
  const { main, ranges } = state.selection;
  if (!OPENERS.has(typed) || !main.empty || ranges.length > 1) return null;
  const line = state.doc.lineAt(main.head);
  if (line.text.trim() || line.number === state.doc.lines) return null;
  if (/Comment|String/.test(ensureSyntaxTree(state, line.to)?.resolveInner(main.head).name ?? ''))
    return null;
  const next = state.doc.line(line.number + 1);
  if (!next.text.trimStart().startsWith(typed) || !allClosed(state, typed)) return null;
  return {
    changes: { from: line.from, to: next.from },
    selection: { anchor: line.from + next.text.indexOf(typed) + 1 },
    scrollIntoView: true,
    userEvent: 'input.type',
  };
}
