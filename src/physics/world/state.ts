// All that a world is. Everything else is worked out from this, so a copy of it rewinds exactly.
import type { Vec2 } from '../math/vector.ts';
import { FORMAT } from '../scene/format.ts';
import type { FullItems, FullSettings, ItemKind } from '../scene/types.ts';
import { Table, type ReadonlyTable } from './table.ts';

/** The columns that hold a field that is a vector. Every other field has a column of its own name. */
const VECTOR_COLUMNS: Readonly<Record<string, readonly [string, string] | undefined>> = {
  position: ['x', 'y'],
  velocity: ['vx', 'vy'],
  hangsFrom: ['hookX', 'hookY'],
  a: ['ax', 'ay'],
  b: ['bx', 'by'],
};
/** Stands for a field that is left out: a string of no limit, a link that never breaks. */
export const ABSENT = Infinity;

type Moving = 'x' | 'y' | 'vx' | 'vy' | 'mass';

export interface Tables {
  balls: Table<Moving | 'radius' | 'restitution' | 'hookX' | 'hookY' | 'stringLength'>;
  segments: Table<'ax' | 'ay' | 'bx' | 'by' | 'radius'>;
  pegs: Table<'x' | 'y' | 'radius'>;
  joints: Table<Moving | 'pinned'>;
  links: Table<'from' | 'to' | 'length' | 'compliance' | 'breakingStrain' | 'solid'>;
  /** The hits of the last step. `kind` indexes TARGETS. */
  hits: Table<'ball' | 'kind' | 'index' | 'x' | 'y' | 'nx' | 'ny' | 'speed'>;
}

export type ReadonlyTables = {
  readonly [Name in keyof Tables]: ReadonlyTable<keyof Tables[Name]['columns']>;
};

export const TARGETS = ['wall', 'segment', 'peg', 'ball', 'link'] as const;
export const WALL = 0;
export const SEGMENT = 1;
export const PEG = 2;
export const BALL = 3;
export const LINK = 4;

export interface Hold {
  readonly kind: 'balls' | 'joints';
  readonly index: number;
  readonly target: Vec2;
}

/** A link that has snapped. `link` is the index that it had. */
export interface Break {
  readonly link: number;
  readonly from: number;
  readonly to: number;
  readonly strain: number;
}

export interface State extends Tables {
  settings: FullSettings;
  holds: readonly Hold[];
  breaks: readonly Break[];
}

export function emptyTables(): Tables {
  const tables = Object.entries(FORMAT.items).map(([kind, { fields }]) => [
    kind,
    new Table(Object.keys(fields).flatMap((name) => VECTOR_COLUMNS[name] ?? name)),
  ]);
  return {
    ...Object.fromEntries(tables),
    hits: new Table(['ball', 'kind', 'index', 'x', 'y', 'nx', 'ny', 'speed']),
  };
}

export function writeItem(tables: Tables, kind: ItemKind, row: number, item: object): void {
  const { columns } = tables[kind] as Table;
  for (const name in FORMAT.items[kind].fields) {
    const value = (item as Record<string, unknown>)[name];
    const pair = VECTOR_COLUMNS[name];
    if (pair) {
      columns[pair[0]][row] = (value as Vec2 | undefined)?.x ?? ABSENT;
      columns[pair[1]][row] = (value as Vec2 | undefined)?.y ?? ABSENT;
    } else columns[name][row] = Number(value ?? ABSENT);
  }
}

export function readItem<K extends ItemKind>(tables: Tables, kind: K, row: number): FullItems[K] {
  const { columns } = tables[kind] as Table;
  const { fields } = FORMAT.items[kind];
  const item: Record<string, unknown> = {};
  for (const name in fields) {
    const pair = VECTOR_COLUMNS[name];
    // Adding 0 turns −0 into 0, as JSON would.
    const value = columns[pair?.[0] ?? name][row] + 0;
    if (value === ABSENT) continue;
    item[name] = pair
      ? { x: value, y: columns[pair[1]][row] + 0 }
      : fields[name].type === 'boolean'
        ? value === 1
        : value;
  }
  return item as FullItems[K];
}
