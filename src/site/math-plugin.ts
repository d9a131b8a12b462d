// Hands each `$…$` and `$$…$$` in MDX to the Formula component.
import type { SatteriProcessorOptions } from '@astrojs/markdown-satteri';

type Plugin = NonNullable<SatteriProcessorOptions['mdastPlugins']>[number];

export const mathPlugin: Plugin = {
  name: 'formulas',
  inlineMath: ({ value }) => ({
    type: 'mdxJsxTextElement',
    name: 'Formula',
    attributes: [{ type: 'mdxJsxAttribute', name: 'tex', value }],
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
