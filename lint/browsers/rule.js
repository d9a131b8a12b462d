// Refuses any script, markup or style that one of our browsers lacks.
import { ALLOWED } from './allowed.js';
import { scriptFeatures } from './script-features.js';
import { styleFeatures } from './style-features.js';
import { browsersWithout, featureAt } from './support.js';

/** The build lowers newer syntax, but it can't lower a regular expression. */
function patternFeatures({ regex: { pattern, flags } }) {
  return [
    flags.includes('v') && 'javascript.builtins.RegExp.unicodeSets',
    /(?<!\\)\(\?[ims-]+:/.test(pattern) && 'javascript.regular_expressions.modifier',
  ].filter(Boolean);
}

function tagFeatures(tag, attributes) {
  const names = attributes.map(({ key, name }) => (key ?? name)?.name);
  return [
    `html.elements.${tag}`,
    ...names.flatMap((name) => [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`]),
  ];
}

function create(context) {
  const { sourceCode, filename } = context;
  const file = filename.replaceAll('\\', '/');

  function check(path, offset) {
    const lacking = browsersWithout(path);
    const allowance = ALLOWED[path] ?? ALLOWED[path.replace(/\.[^.]+$/, '')];
    if (lacking.length === 0 || (allowance && file.endsWith(allowance.only ?? ''))) return;
    context.report({
      loc: sourceCode.getLocFromIndex(offset),
      message: `${path} is missing from ${lacking.join(', ')}. Do without it, or give a reason in lint/browsers/allowed.js.`,
    });
  }

  function checkStyles() {
    const sheets = file.endsWith('.css') ? /^[^]*/g : /(?<=^<style>)[^]*?(?=^<\/style>)/gm;
    for (const { 0: css, index } of sourceCode.text.matchAll(sheets))
      for (const [path, offset] of styleFeatures(css)) check(path, index + offset);
  }

  function checkGlobals() {
    const { through, variables } = sourceCode.scopeManager.globalScope;
    const builtIn = variables
      .filter(({ defs }) => defs.length === 0)
      .flatMap(({ references }) => references);
    for (const { identifier, isValueReference } of [...through, ...builtIn]) {
      const path = ['javascript.builtins', 'api', 'api.Window']
        .map((home) => `${home}.${identifier.name}`)
        .find(featureAt);
      if (path && isValueReference !== false) check(path, identifier.range[0]);
    }
  }

  const finders = {
    'Literal[regex]': patternFeatures,
    'SvelteElement[kind=html]': ({ name, startTag }) => tagFeatures(name.name, startTag.attributes),
    JSXOpeningElement: ({ name, attributes }) => tagFeatures(name.name, attributes),
    ...(sourceCode.parserServices?.program && scriptFeatures(sourceCode.parserServices)),
  };
  return {
    Program() {
      checkStyles();
      checkGlobals();
    },
    ...Object.fromEntries(
      Object.entries(finders).map(([selector, find]) => [
        selector,
        (node) => find(node).forEach((path) => check(path, node.range[0])),
      ]),
    ),
  };
}

export const supported = { meta: { type: 'problem' }, create };
