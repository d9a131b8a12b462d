import { readdirSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { FLOORS, OUTBUILDINGS } from '../../lint/floors.js';

const eslint = new ESLint();

async function refusals(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages
    .filter(({ fatal, ruleId }) => fatal || ruleId?.includes('no-restricted'))
    .map(({ message }) => message);
}

// The rule sees only imports of files that exist.
const aFileIn = (folder) =>
  readdirSync(`src/${folder}`, { recursive: true }).find((path) => /\.[jt]s$/.test(path));
const importing = (from, to) =>
  refusals(`${from}/a.ts`, `import ${JSON.stringify(`../${to}/${aFileIn(to)}`)};`);

test('every folder has a place', () => {
  const folders = readdirSync('src', { withFileTypes: true }).filter((item) => item.isDirectory());
  expect([...FLOORS.flat(), ...Object.keys(OUTBUILDINGS)].sort()).toEqual(
    folders.map(({ name }) => name).sort(),
  );
});

test.each([
  ['kit', 'physics'],
  ['exercises', 'kit'],
  ['teaching', 'exercises'],
  ['lessons', 'games'],
  ['catalog', 'lessons'],
  ['browser', 'catalog'],
  ['site', 'catalog'],
  ['components', 'browser'],
  ['pages', 'components'],
])('%s may import %s, and not the reverse', async (upper, lower) => {
  expect(await importing(upper, lower)).toEqual([]);
  expect(await importing(lower, upper)).toEqual([expect.stringContaining(`${lower} may import`)]);
});

test.each([
  ['sandbox', 'exercises'],
  ['home', 'lessons'],
  ['browser', 'site'],
  ['browser', 'games'],
  ['site', 'lessons'],
  ['pages', 'home'],
  ['cli', 'kit'],
  ['pages', 'cli'],
  ['offline', 'physics'],
])('neither of %s and %s may import the other', async (one, other) => {
  expect(await importing(one, other)).toEqual([expect.stringContaining(`${one} may import`)]);
  expect(await importing(other, one)).toEqual([expect.stringContaining(`${other} may import`)]);
});

const GAME = `'../games/pong/index.ts'`;

test.each([
  ['kit/a.ts', `void import(${GAME});`, 'kit may import'],
  ['kit/a.ts', `export * from ${GAME};`, 'kit may import'],
  ['kit/a.ts', `import type { A } from ${GAME};`, 'kit may import'],
  ['kit/a.ts', `import '../reference/first-game.html?raw';`, 'kit may import'],
  ['kit/a.ts', `type A = import(${GAME}).A;`, 'can’t be checked'],
  ['kit/a.ts', 'void import(`../games/${a}/index.ts`);', 'can’t be checked'],
  ['components/a.svelte', `<script lang="ts">import ${GAME};</script>`, 'may import'],
  ['components/a.svelte', `{#await import(${GAME})}…{/await}`, 'may import'],
  ['pages/a.astro', `---\nimport ${GAME};\n---`, 'may import'],
  ['pages/a.astro', `<script>\nvoid import(${GAME});\n</script>`, 'may import'],
  ['physics/a.ts', `import '../../scripts/browser.ts';`, 'physics may import'],
  ['physics/a.ts', `import 'jsonc-parser';`, 'no package'],
  ['physics/a.ts', `void import('node:fs');`, 'no package'],
  ['physics/scene/loose-json.ts', `import 'parse5';`, 'no package'],
  ['offline/a.js', `import 'uqr';`, 'no package'],
  ['physics/scene/a.ts', `import './guess-encoding.ts';`, 'no new callers'],
  ['browser/a.ts', `void import('../physics/scene/guess-encoding.ts');`, 'no new callers'],
  ['site/a.ts', `import.meta.glob('../lessons/*/guide.ts');`, 'Only the catalog'],
  ['pages/a.astro', `---\nimport.meta.glob('../lessons/*/guide.ts');\n---`, 'Only the catalog'],
  ['components/site/a.svelte', `<script>import '../../site/course.ts';</script>`, 'build time'],
  ['components/site/a.astro', `<script>\nimport '../../site/course.ts';\n</script>`, 'build time'],
  ['catalog/a.ts', `import 'svelte/store';`, 'No Svelte'],
  ['sandbox/a.svelte', '<p>Hello</p>', 'No Svelte'],
  ['reference/a.ts', 'document.title = "";', 'document'],
  ['kit/a.ts', 'globalThis.requestAnimationFrame(a);', 'requestAnimationFrame'],
  ['games/a.ts', 'Date.now();', 'Date'],
  ['physics/a.ts', 'Math.hypot(3, 4);', 'same bits'],
  ['kit/run/a.ts', 'Math.random();', 'same bits'],
  ['sandbox/simulation.ts', 'Math.sin(1);', 'same bits'],
  ['sandbox/presets.ts', 'a ** 3;', 'multiply'],
  ['exercises/a.ts', 'const { tanh } = Math;', 'same bits'],
  ['lessons/vectors/exercises/a.ts', 'a **= 3;', 'multiply'],
])('%s may not say %s', async (file, code, why) => {
  expect(await refusals(file, code)).toEqual([expect.stringContaining(why)]);
});
