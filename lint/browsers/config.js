// Apart from the main configuration, since it needs types, which would slow every other use of that.
import { fileURLToPath } from 'node:url';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import { supported } from './rule.js';

const typed = {
  parser: ts.parser,
  project: 'tsconfig.json',
  tsconfigRootDir: fileURLToPath(new URL('../..', import.meta.url)),
  extraFileExtensions: ['.svelte'],
};
const parserOf = (configs) =>
  configs.find((config) => config.languageOptions?.parser).languageOptions.parser;

/** The rule reads a style sheet's text itself, so ESLint is shown an empty program. */
const noScript = {
  parse: (text) => ({
    type: 'Program',
    body: [],
    tokens: [],
    comments: [],
    range: [0, text.length],
    loc: { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } },
  }),
};

export default defineConfig(
  // These run only under Node.
  globalIgnores(['src/cli', 'src/site', 'src/pages/**/*.ts']),
  {
    plugins: { browsers: { rules: { supported } } },
    rules: { 'browsers/supported': 'error' },
  },
  { files: ['**/*.{ts,js}'], languageOptions: { parser: ts.parser, parserOptions: typed } },
  {
    files: ['**/*.svelte'],
    languageOptions: { parser: parserOf(svelte.configs.base), parserOptions: typed },
  },
  {
    files: ['**/*.astro'],
    languageOptions: { parser: parserOf(astro.configs.base), parserOptions: { parser: ts.parser } },
  },
  { files: ['**/*.css'], languageOptions: { parser: noScript } },
);
