// What console.log was given, as one short line of text.

export const LONGEST_LOG = 400;
const MOST_ITEMS = 12;
const DEEPEST = 3;

function listed<Item>(items: Iterable<Item>, write: (item: Item) => string): string {
  const parts: string[] = [];
  for (const item of items) {
    if (parts.length === MOST_ITEMS) return `${parts.join(', ')}, …`;
    parts.push(write(item));
  }
  return parts.join(', ');
}

function written(value: unknown, within: readonly unknown[]): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_LOG));
  if (typeof value === 'function') return `function ${value.name}`.trim();
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return String(value);
  if (within.includes(value)) return '(itself)';
  if (within.length > DEEPEST) return '…';
  const inner = (item: unknown): string => written(item, [...within, value]);
  const kind: unknown = Object.getPrototypeOf(value)?.constructor?.name;
  const label = !kind || kind === 'Object' || kind === 'Array' ? '' : `${String(kind)} `;
  if (Symbol.iterator in value) return `${label}[${listed(value as Iterable<unknown>, inner)}]`;
  // A World's own fields are tables of numbers. Its scene is what a reader knows.
  const shown = 'toJSON' in value && typeof value.toJSON === 'function' ? value.toJSON() : value;
  if (typeof shown !== 'object' || shown === null) return label + inner(shown);
  const fields = listed(Object.keys(shown), (key) => `${key}: ${inner(shown[key])}`);
  return label + (fields ? `{ ${fields} }` : '{}');
}

export function logText(parts: readonly unknown[]): string {
  const text = parts
    .slice(0, MOST_ITEMS)
    .map((part) => (typeof part === 'string' ? part : written(part, [])))
    .join(' ');
  return text.length > LONGEST_LOG ? `${text.slice(0, LONGEST_LOG - 1)}…` : text;
}
