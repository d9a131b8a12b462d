import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { mathPlugin } from './src/site/math-plugin.ts';

export default defineConfig({
  base: process.env.CAROM_BASE || '/',
  outDir: process.env.CAROM_OUT || 'dist',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: {
    syntaxHighlight: false,
    processor: satteri({ features: { math: true }, mdastPlugins: [mathPlugin] }),
  },
  integrations: [mdx(), svelte()],
  vite: {
    build: { assetsInlineLimit: 0 },
    // Found late, these would make the development server reload the page.
    optimizeDeps: {
      include: [
        'codemirror',
        '@codemirror/lang-javascript',
        '@codemirror/language',
        '@lezer/highlight',
        'uqr',
      ],
    },
  },
});
