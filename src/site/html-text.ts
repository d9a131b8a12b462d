import type { DefaultTreeAdapterTypes } from 'parse5';

/** All the text in a piece of parsed HTML. */
export function textOf(node?: DefaultTreeAdapterTypes.Node): string {
  if (node && 'value' in node) return node.value;
  return node && 'childNodes' in node ? node.childNodes.map(textOf).join('') : '';
}
