// Names a script's use of the platform by its types, so that our own `role` isn't taken for an element's.
import { featureAt } from './support.js';

/** TypeScript's names for what the data calls otherwise. */
const dataName = (name) =>
  name
    .replace(/Constructor$|^Readonly/, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, 'TypedArray');

/** The type and all that it extends, since the data files a member under only one of them. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [...(type.symbol ? [type.symbol.name] : []), ...bases.flatMap(namesOf)];
}

export function scriptFeatures({ program, esTreeNodeToTSNodeMap }) {
  const checker = program.getTypeChecker();
  const typeOf = (node) => checker.getTypeAtLocation(esTreeNodeToTSNodeMap.get(node));

  function member(owner, name) {
    const type = checker.getApparentType(owner.getNonNullableType());
    const declarations = type.getProperty(name)?.declarations ?? [];
    if (!declarations.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile())))
      return [];
    const owners = [...namesOf(type), ...declarations.map(({ parent }) => parent.name?.text ?? '')];
    const paths = owners.flatMap((owner) => [
      `javascript.builtins.${owner}.${name}`,
      `javascript.builtins.${dataName(owner)}.${name}`,
      `api.${owner}.${name}`,
    ]);
    // `AbortSignal.any` is of a type with no name, which has the instances' as its prototype.
    const prototype = type.getProperty('prototype');
    if (prototype)
      paths.push(`api.${checker.getTypeOfSymbol(prototype).symbol?.name}.${name}_static`);
    paths.push(`api.${type.symbol?.name}.${name}_static`);
    if (owners.includes('Window')) paths.push(`api.${name}`);
    return paths.filter(featureAt).slice(0, 1);
  }

  const keysOf = (owner, { properties = [] }) =>
    properties.flatMap(({ key, computed }) =>
      key?.name && !computed ? member(owner, key.name) : [],
    );

  /** For each kind of node, the paths of what it uses. */
  return {
    'MemberExpression[computed=false]': ({ object, property }) =>
      member(typeOf(object), property.name),
    ObjectPattern: (pattern) => keysOf(typeOf(pattern), pattern),
    'CallExpression[callee.object.name=Object][callee.property.name=assign]': ({
      arguments: [target, ...sources],
    }) => sources.flatMap((source) => keysOf(typeOf(target), source)),
  };
}
