// An item of a scene as a row of a table, and back.
import type { Vec2 } from '../../math/vector.ts';
import { goesUnsaid, type Fields } from '../../scene/rules.ts';
import type { Extra } from '../extra.ts';
import { ABSENT } from '../state.ts';
import type { Table } from '../table.ts';

/** The columns that hold a field that is a vector. Any other number has a column of its own name. */
const VECTOR_COLUMNS: Readonly<Record<string, readonly [string, string] | undefined>> = {
  position: ['x', 'y'],
  velocity: ['vx', 'vy'],
  hangsFrom: ['hookX', 'hookY'],
  a: ['ax', 'ay'],
  b: ['bx', 'by'],
};

/** `item` has been checked, so nobody else holds any part of it. */
export function writeItem(table: Table, fields: Fields, row: number, item: object): void {
  const { columns } = table;
  let extra: Record<string, unknown> | undefined;
  for (const name in fields) {
    const rule = fields[name];
    const value = (item as Record<string, unknown>)[name];
    const pair = VECTOR_COLUMNS[name];
    if (pair) {
      columns[pair[0]][row] = (value as Vec2 | undefined)?.x ?? ABSENT;
      columns[pair[1]][row] = (value as Vec2 | undefined)?.y ?? ABSENT;
    } else if (rule.type === 'choice') columns[name][row] = rule.among.indexOf(value as string);
    else if (name in columns) columns[name][row] = Number(value ?? rule.default ?? ABSENT);
    else if (value !== undefined) (extra ??= {})[name] = value;
  }
  table.setExtra(row, extra);
}

export function readItem(table: Table, fields: Fields, row: number): object {
  const { columns } = table;
  const extra = table.extras[row];
  const item: Record<string, unknown> = {};
  for (const name in fields) {
    const rule = fields[name];
    const pair = VECTOR_COLUMNS[name];
    const column = columns[pair?.[0] ?? name];
    let value: unknown;
    if (!column) {
      value = extra?.[name as keyof Extra];
      if (typeof value === 'object') value = JSON.parse(JSON.stringify(value));
    } else if (column[row] !== ABSENT) {
      // Adding 0 turns −0 into 0, as JSON would.
      const number = column[row] + 0;
      if (pair) value = { x: number, y: columns[pair[1]][row] + 0 };
      else if (rule.type === 'choice') value = rule.among[number];
      else value = rule.type === 'boolean' ? number === 1 : number;
    }
    if (value !== undefined && !goesUnsaid(rule, value)) item[name] = value;
  }
  return item;
}
