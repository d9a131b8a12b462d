import { FORMAT } from './full-format.ts';
import type { Fields } from './rules.ts';
import type { Scene } from './types.ts';

function withoutDefaults(item: object, fields: Fields): [string, unknown][] {
  return Object.entries(item).filter(
    ([name, value]) =>
      value !== undefined && JSON.stringify(value) !== JSON.stringify(fields[name].default),
  );
}

/** A scene file with one item to a line. With `brief`, fields at their defaults are left out. */
export function writeScene(scene: Scene, { brief = false } = {}): string {
  const entriesOf = (item: object, fields: Fields): [string, unknown][] =>
    brief ? withoutDefaults(item, fields) : Object.entries(item);
  const lines = entriesOf(scene, FORMAT.scene).map(([name, value]) => {
    const rule = FORMAT.scene[name];
    if (!('fields' in rule) || !Array.isArray(value) || value.length === 0)
      return `  "${name}": ${JSON.stringify(value)}`;
    const items = value.map(
      (item: object) => `    ${JSON.stringify(Object.fromEntries(entriesOf(item, rule.fields)))}`,
    );
    return `  "${name}": [\n${items.join(',\n')}\n  ]`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}
