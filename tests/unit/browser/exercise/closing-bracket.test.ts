import { javascript } from '@codemirror/lang-javascript';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { stepOverCloser } from '../../../../src/browser/exercise/closing-bracket.ts';

/** A bar marks the cursor. */
function afterTyping(typed: string, marked: string): string | null {
  const state = EditorState.create({
    doc: marked.replace('|', ''),
    selection: { anchor: marked.indexOf('|') },
    extensions: javascript(),
  });
  const step = stepOverCloser(state, typed);
  if (!step) return null;
  const { newDoc, newSelection } = state.update(step);
  return `${newDoc.sliceString(0, newSelection.main.head)}|${newDoc.sliceString(newSelection.main.head)}`;
}

test.each([
  ['}', 'if (a) {\n  b("{");\n  |\n}', 'if (a) {\n  b("{");\n}|'],
  ['}', '{\n  f(() => {\n    |\n  })\n}', '{\n  f(() => {\n  }|)\n}'],
  [']', 'a = [\n  1,\n  |\n]', 'a = [\n  1,\n]|'],
])('a spare %s steps over the one below: %j', (typed, before, after) => {
  expect(afterTyping(typed, before)).toBe(after);
});

test.each([
  'if (a) {\n  if (b) {\n  |\n}',
  'if (a) {\n  b|\n}',
  'a = `\n|\n}`',
  '/*\n|\n} */',
  '|',
])('any other is typed as usual: %j', (before) => expect(afterTyping('}', before)).toBeNull());
