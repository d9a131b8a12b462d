import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { OLDEST } from '../../lint/browsers/oldest.js';

const eslint = new ESLint({
  overrideConfigFile: 'lint/browsers/config.js',
  // Where CI is set, the parser would otherwise read the file in place of the text.
  overrideConfig: {
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  },
});
const SCRIPT = 'src/browser/page/theme.ts';
const STYLE = 'src/styles/base.css';
const COMPONENT = 'src/components/ui/IconButton.svelte';

test.each([
  [SCRIPT, 'Object.groupBy([], String)', ['javascript.builtins.Object.groupBy']],
  [SCRIPT, 'new Set().union(new Set())', ['javascript.builtins.Set.union']],
  [SCRIPT, 'new Map().keys().map(String)', ['javascript.builtins.Iterator.map']],
  [SCRIPT, '/[a]/v', ['javascript.builtins.RegExp.unicodeSets']],
  [SCRIPT, 'document.body.ariaPressed = "true"', ['api.Element.ariaPressed']],
  [SCRIPT, 'Object.assign(document.body, { role: "status" })', ['api.Element.role']],
  [SCRIPT, 'document.querySelector("p")?.showPopover()', ['api.HTMLElement.showPopover']],
  [SCRIPT, 'AbortSignal.any([])', ['api.AbortSignal.any_static']],
  [SCRIPT, 'requestIdleCallback(() => {})', ['api.Window.requestIdleCallback']],
  [SCRIPT, '({ role: 1 }).role; [1].toSorted().map(String); new CompressionStream("gzip")', []],
  [
    STYLE,
    'a:has(b) { field-sizing: content }',
    ['css.selectors.has', 'css.properties.field-sizing', 'css.properties.field-sizing.content'],
  ],
  [
    STYLE,
    '@media (scripting: none) { a { color: light-dark(red, blue) } }',
    ['css.at-rules.media.scripting', 'css.types.color.light-dark'],
  ],
  [STYLE, '@supports selector(:has(*)) { a:has(b) { color: red } }', []],
  [
    COMPONENT,
    '<p popover></p>\n<style>\np:has(b) { top: 0 }\n</style>',
    ['html.global_attributes.popover', 'css.selectors.has'],
  ],
  ['src/components/site/Card.astro', '<p popover></p>', ['html.global_attributes.popover']],
])('in %s, the linter judges %s', async (filePath, text, refused) => {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  expect(messages.map(({ message }) => message.split(' is missing')[0])).toEqual(refused);
});

test.each(['README.md', 'docs/hosting.md', 'src/components/site/Notices.astro'])(
  '%s names the oldest browsers of the browserslist',
  (path) => {
    const text = readFileSync(path, 'utf8');
    for (const name of [
      `iPadOS ${OLDEST.ios}`,
      `Firefox ${OLDEST.firefox}`,
      `Chrome ${OLDEST.chrome}`,
    ])
      expect(text).toContain(name);
  },
);
