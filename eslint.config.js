import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const mayNotImport = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});
const NO_DOM = {
  'no-restricted-globals': ['error', 'document', 'window', 'localStorage', 'performance', 'Date'],
};

// These differ between engines or between runs, and a replay must not.
const UNREPEATABLE =
  'random hypot pow exp log log2 log10 cbrt sin cos tan asin acos atan atan2'.split(' ');
const REPEATABLE = {
  'no-restricted-properties': [
    'error',
    ...UNREPEATABLE.map((property) => ({
      object: 'Math',
      property,
      message: 'Use src/physics (trig.ts, random.ts), which gives the same bits everywhere.',
    })),
  ],
  'no-restricted-syntax': [
    'error',
    { selector: '[operator=/^\\*\\*=?$/]', message: '** differs between engines: multiply.' },
  ],
};

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.scratch', 'test-results', '**/node_modules']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts', '**/*.astro'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ":not(AwaitExpression) > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await fc.assert, or the test can’t fail.',
        },
      ],
    },
  },

  // Data flows one way: physics <- figure definitions <- kit <- browser and components <- pages.
  {
    files: ['src/physics/**'],
    rules: {
      ...NO_DOM,
      ...REPEATABLE,
      ...mayNotImport(
        '^[^.]|/(kit|browser|components|lessons|games|home|site|pages|cli|sandbox|exercises)/',
        'The core imports nothing outside itself.',
      ),
    },
  },
  {
    files: ['src/{kit,exercises,progress,teaching,sandbox}/**'],
    rules: {
      ...NO_DOM,
      ...mayNotImport(
        '^svelte|/(browser|components|lessons|games|home|site|pages|cli|sandbox)/',
        'The kit knows only the physics.',
      ),
    },
  },
  {
    files: ['src/{lessons,games,home}/**/*.ts'],
    rules: {
      ...NO_DOM,
      ...REPEATABLE,
      ...mayNotImport(
        '^svelte|/(browser|components|site|pages|cli)/',
        'A figure is data and pure functions.',
      ),
    },
  },
  {
    files: ['src/browser/**'],
    rules: mayNotImport(
      '/(components|pages|cli)/',
      'Components call the browser layer, not the reverse.',
    ),
  },
);
