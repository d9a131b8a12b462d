// Has Chromium compile a figure's code off the page's thread as it downloads, and not at first use.
import type { Plugin } from 'vite';

const RUN_ON_WAKING = ['kit', 'world', 'figures'];

export const compileHints: Plugin = {
  name: 'compile-hints',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle: {
    // The hint counts only as a file's first line, and Vite adds a line of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && RUN_ON_WAKING.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};
