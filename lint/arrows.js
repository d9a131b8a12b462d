// Turns the table of floors into ESLint's rules.
import { fileURLToPath } from 'node:url';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import {
  CONTENT,
  FLOORS,
  GUESSER,
  GUESSER_CALLERS,
  JSONC_READER,
  NEVER_STEPPED,
  OUTBUILDINGS,
  SELF_CONTAINED,
} from './floors.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDERS = [...FLOORS.flat(), ...Object.keys(OUTBUILDINGS)];

function foldersBelow(folder) {
  const floor = FLOORS.findIndex((folders) => folders.includes(folder));
  return FLOORS.slice(0, floor).flat();
}

function importableBy(folder) {
  const below = OUTBUILDINGS[folder] ?? foldersBelow(folder);
  return below.includes('catalog') ? below.filter((other) => !CONTENT.includes(other)) : below;
}

const ARROWS = FOLDERS.map((folder) => {
  const allowed = [folder, ...importableBy(folder)];
  const publicFiles = allowed.includes('components') ? ['public'] : [];
  return {
    target: `src/${folder}`,
    from: '.',
    except: ['node_modules', ...publicFiles, ...allowed.map((other) => `src/${other}`)],
    message: `${folder} may import only from: ${allowed.join(', ')}.`,
  };
});
const NO_GUESSING = { target: 'src', from: GUESSER, message: 'The guesser takes no new callers.' };
const paths = (zones) => ({ 'import-x/no-restricted-paths': ['error', { basePath: ROOT, zones }] });

const importOf = (pattern) => `[type=/^(Import|Export)/][source.value=${pattern}]`;
const UNSEEN_IMPORT = {
  // A template that opens with a value is an address, such as the search's, and not a source file.
  selector: 'ImportExpression[source.type!=Literal][source.quasis.0.value.raw!=""], TSImportType',
  message: 'The arrows can’t be checked here: use `import type`, or a path in plain quotes.',
};
const GLOB = {
  selector: 'MemberExpression[object.type=MetaProperty][property.name=glob]',
  message: 'Only the catalog finds files by glob.',
};
const PACKAGE = { selector: importOf('/^[^.]/'), message: 'This folder imports no package.' };
const PACKAGE_BUT_JSONC = { ...PACKAGE, selector: importOf('/^(?!jsonc-parser$)[^.]/') };
const SVELTE = { selector: importOf('/^svelte/'), message: 'No Svelte below the browser.' };
const BUILD_TIME_CODE = {
  selector: `${importOf(String.raw`/^(\.\.\/){2,}site\/(?!routes\.ts)/`)}[importKind!=type]`,
  message: 'site is for build time: a browser’s script may take only its types and routes.',
};
const POWER = {
  selector: String.raw`[operator=/^\*\*=?$/]`,
  message: '** differs between engines: multiply.',
};

// These differ between engines or between runs, and a replay must not.
const UNREPEATABLE = `random hypot pow exp expm1 log log1p log2 log10 cbrt
  sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh`
  .split(/\s+/)
  .map((property) => ({
    object: 'Math',
    property,
    message: 'Use src/physics/math, which gives the same bits everywhere.',
  }));

const DOM_AND_CLOCKS = [
  ...Object.keys(globals.browser).filter((name) => !(name in globals.node)),
  ...['localStorage', 'sessionStorage', 'navigator', 'performance', 'Date'],
];
const WITHOUT_DOM = foldersBelow('browser');
const STEPPED = foldersBelow('catalog');

/** A later setting of this rule replaces an earlier one, so each must list all that applies. */
function syntaxOf(folder, { packages = PACKAGE, stepped = STEPPED.includes(folder), also } = {}) {
  const refused = [
    UNSEEN_IMPORT,
    folder !== 'catalog' && GLOB,
    SELF_CONTAINED.includes(folder) && packages,
    WITHOUT_DOM.includes(folder) && SVELTE,
    stepped && POWER,
    also,
  ];
  return { 'no-restricted-syntax': ['error', ...refused.filter(Boolean)] };
}

const inFolders = (folders, files = '**') => folders.map((folder) => `src/${folder}/${files}`);

export const arrows = [
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver()] },
    rules: paths([...ARROWS, NO_GUESSING]),
  },
  { files: GUESSER_CALLERS, rules: paths(ARROWS) },
  ...FOLDERS.map((folder) => ({ files: inFolders([folder]), rules: syntaxOf(folder) })),
  { files: [JSONC_READER], rules: syntaxOf('physics', { packages: PACKAGE_BUT_JSONC }) },
  {
    files: ['src/components/**/*.{ts,svelte}'],
    rules: syntaxOf('components', { also: BUILD_TIME_CODE }),
  },
  {
    files: inFolders(WITHOUT_DOM),
    rules: {
      'no-restricted-globals': ['error', { globals: DOM_AND_CLOCKS, checkGlobalObject: true }],
    },
  },
  {
    files: inFolders(WITHOUT_DOM, '**/*.{svelte,svelte.ts,astro}'),
    rules: { 'no-restricted-syntax': ['error', { ...SVELTE, selector: 'Program' }] },
  },
  { files: inFolders(STEPPED), rules: { 'no-restricted-properties': ['error', ...UNREPEATABLE] } },
  {
    files: NEVER_STEPPED,
    rules: { ...syntaxOf('kit', { stepped: false }), 'no-restricted-properties': 'off' },
  },
];
