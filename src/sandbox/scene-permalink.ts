// A scene in a link. Items are stored column by column, as differences, so that rows of pegs, ropes
// and cloth squeeze down to almost nothing. docs/formats.md gives the format.
import { pack, unpack } from '../kit/share/pack.ts';
import {
  DAMAGED,
  MOST_REPLAYED_STEPS,
  openFields,
  PermalinkError,
  sealFields,
} from '../kit/share/permalink.ts';
import { distance } from '../physics/math/vector.ts';
import { checkScene } from '../physics/scene/check-scene.ts';
import { SceneError } from '../physics/scene/check.ts';
import { FORMAT, ITEM_KINDS } from '../physics/scene/full-format.ts';
import type { FullScene, ItemKind } from '../physics/scene/types.ts';
import { itemsOf } from './picking.ts';

const MOST_BYTES = 16_000_000;

type Item = Record<string, unknown>;
/** One value for every item; hundredths, each as the change from the last; or the values themselves. */
type Column = { all: unknown } | { steps: number[] } | unknown[];

function pathsOf(kind: ItemKind): string[][] {
  return Object.entries(FORMAT.items[kind].fields).flatMap(([name, rule]) =>
    rule.type === 'object' ? Object.keys(rule.fields).map((part) => [name, part]) : [[name]],
  );
}

const isPlain = (value: unknown): boolean => value === null || typeof value !== 'object';

/** Null stands for a field that is left out. An item's data may itself be null, so it goes in a list. */
function cellOf(item: Item, [name, part]: string[]): unknown {
  const value = part ? (item[name] as Item | undefined)?.[part] : item[name];
  if (value === undefined) return null;
  return name === 'data' ? [value] : value;
}

function toColumn(values: unknown[]): Column {
  if (values.every((value) => isPlain(value) && value === values[0])) return { all: values[0] };
  const hundredths = values.map((value) =>
    typeof value === 'number' ? Math.round(value * 100) : NaN,
  );
  if (!values.every((value, index) => value === hundredths[index] / 100)) return values;
  return { steps: hundredths.map((value, index) => value - (hundredths[index - 1] ?? 0)) };
}

function fromColumn(column: Column, count: number): unknown[] {
  if (Array.isArray(column)) return column;
  // One large value for every item would let a short link unpack to any size.
  if ('all' in column && !isPlain(column.all)) throw new Error('Not a column');
  let sum = 0;
  return 'steps' in column
    ? column.steps.map((step) => (sum += step) / 100)
    : Array<unknown>(count).fill(column.all);
}

export async function writeScenePermalink(scene: FullScene, step: number): Promise<string> {
  const at = (joint: number): FullScene['joints'][number]['position'] =>
    scene.joints[joint].position;
  const links = scene.links.map((link) => ({
    ...link,
    length: link.length === distance(at(link.from), at(link.to)) ? null : link.length,
  }));
  const tables = ITEM_KINDS.map((kind) => {
    const items = (kind === 'links' ? links : itemsOf(scene, kind)) as unknown as Item[];
    const columns = pathsOf(kind).flatMap((path) => {
      const cells = items.map((item) => cellOf(item, path));
      return cells.some((cell) => cell !== null) ? [[path.join('.'), toColumn(cells)]] : [];
    });
    return [
      kind,
      items.length ? { count: items.length, ...Object.fromEntries(columns) } : undefined,
    ];
  });
  return sealFields([
    ['scene', await pack(JSON.stringify({ ...scene, ...Object.fromEntries(tables) }))],
    ['_step', String(step)],
  ]);
}

function readItems(kind: ItemKind, table: Record<string, Column> & { count: number }): Item[] {
  const { most } = FORMAT.items[kind];
  if (table.count > most)
    throw new SceneError(`${kind} has ${Number(table.count)} items, and the limit is ${most}`);
  const items = Array.from({ length: table.count }, (): Item => ({}));
  for (const [name, part] of pathsOf(kind)) {
    const values = fromColumn(table[part ? `${name}.${part}` : name] ?? [], table.count);
    items.forEach((item, index) => {
      const value = values[index] ?? undefined;
      if (value === undefined) return;
      if (name === 'data') [item.data] = value as unknown[];
      else item[name] = part ? { ...(item[name] as Item), [part]: value } : value;
    });
  }
  return items;
}

/** Throws a PermalinkError, written for the reader, if the link can't be used. */
export async function readScenePermalink(
  state: string,
): Promise<{ scene: FullScene; step: number }> {
  const { scene: packed, _step } = Object.fromEntries(openFields(state));
  const step = Number(_step);
  if (!Number.isInteger(step) || step < 0 || step > MOST_REPLAYED_STEPS)
    throw new PermalinkError(DAMAGED);
  try {
    const stored = JSON.parse(await unpack(packed, MOST_BYTES));
    const lists = ITEM_KINDS.map((kind) => [kind, stored[kind] && readItems(kind, stored[kind])]);
    return { scene: checkScene({ ...stored, ...Object.fromEntries(lists) }), step };
  } catch (error) {
    const known = error instanceof SceneError || error instanceof RangeError;
    throw new PermalinkError(known ? `This link’s scene was refused: ${error.message}` : DAMAGED);
  }
}
