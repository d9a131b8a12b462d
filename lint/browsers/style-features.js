import { parse, walk } from 'css-tree';
import { featureAt } from './support.js';

const FUNCTION_HOMES = ['', 'color.', 'image.', 'gradient.', 'basic-shape.', 'easing-function.'];

function pathsOf(node, { declaration, atrule, function: inFunction }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return inFunction ? [] : [`${property}.${node.name}`];
    case 'Function':
      return FUNCTION_HOMES.map((home) => `css.types.${home}${node.name}`);
    case 'Dimension':
      return [`css.types.length.${node.unit}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${atrule.name}.${node.name}`];
    default:
      return [];
  }
}

/** Each feature that a style sheet uses outside `@supports`, as `[path, offset]`. */
export function styleFeatures(css) {
  const found = [];
  walk(parse(css, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    // A prefixed name is meant for one engine alone.
    if (/^-(webkit|moz)-/.test(node.property ?? node.name)) return;
    for (const path of pathsOf(node, this).filter(featureAt))
      found.push([path, node.loc.start.offset]);
  });
  return found;
}
