// Hands each `$…$` and `$$…$$` in MDX to the Formula component. A line can break on either side of
// a typeset formula, so one in a sentence takes along the punctuation that touches it.
import type { SatteriProcessorOptions } from '@astrojs/markdown-satteri';

type Entry = NonNullable<SatteriProcessorOptions['mdastPlugins']>[number];
type Plugin = Exclude<Extract<Entry, { name: string }>, (...args: never[]) => unknown>;
type InlineVisitor = NonNullable<Plugin['text']>;
type Context = Parameters<InlineVisitor>[1];
type Node = Parameters<Context['indexOf']>[0];

function beside(node: Node, offset: number, context: Context): Node | undefined {
  return context.parent(node)?.children[(context.indexOf(node) ?? 0) + offset];
}

/** What the formulas on either side take from a text, and what they leave of it. */
function shareOut(node: Node | undefined, context: Context): [string, string, string] {
  if (node?.type !== 'text') return ['', '', ''];
  const text = context.textContent(node);
  const taken = (offset: number, pattern: RegExp, from: string): string =>
    beside(node, offset, context)?.type === 'inlineMath' ? (pattern.exec(from)?.[0] ?? '') : '';
  const start = taken(-1, /^\S+/, text);
  const end = taken(1, /\S+$/, text.slice(start.length));
  return [start, text.slice(start.length, text.length - end.length), end];
}

export const mathPlugin: Plugin = {
  name: 'formulas',
  text(node, context) {
    const [, value] = shareOut(node, context);
    if (value !== node.value) context.replaceNode(node, { type: 'text', value });
  },
  inlineMath: (node, context) => ({
    type: 'mdxJsxTextElement',
    name: 'Formula',
    attributes: Object.entries({
      tex: node.value,
      before: shareOut(beside(node, -1, context), context)[2],
      after: shareOut(beside(node, 1, context), context)[0],
    }).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value })),
    children: [],
  }),
  math: ({ value }) => ({
    type: 'mdxJsxFlowElement',
    name: 'Formula',
    attributes: [
      { type: 'mdxJsxAttribute', name: 'tex', value },
      { type: 'mdxJsxAttribute', name: 'display', value: null },
    ],
    children: [],
  }),
};
