// Taking items out, and putting right every index that named them or a later one.
import type { ItemKind } from '../../scene/types.ts';
import { indexOfKey, keyOf, kindOfKey, KINDS, partOfKey } from '../keys.ts';
import { ABSENT, type State } from '../state.ts';
import type { Table } from '../table.ts';
import { wakeAround } from './waking.ts';

/** How many of `rows`, which are in order, come before `index`. */
export function rowsBefore(rows: readonly number[], index: number): number {
  let low = 0,
    high = rows.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle] < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What `index` becomes once `rows` have gone: −1 if it is one of them. */
export function indexAfter(rows: readonly number[], index: number): number {
  const before = rowsBefore(rows, index);
  return rows[before] === index ? -1 : index - before;
}

/**
 * Removes items of one kind, with the links or hinges that need them, and wakes the bodies that
 * leaned on them. `indexes` may be in any order, and repeat.
 */
export function removeItems(state: State, kind: ItemKind, indexes: readonly number[]): void {
  if (indexes.length === 0) return;
  const rows = [...new Set(indexes)].sort((a, b) => a - b);
  const table: Table = state[kind];
  const after = (index: number): number => indexAfter(rows, index);
  wakeAround(state, kind, (index) => after(index) < 0);
  if (kind === 'joints') renumberEnds(state, 'links', after);
  if (kind === 'bodies') renumberEnds(state, 'hinges', after);
  if (kind !== 'hinges')
    for (const pairs of [state.touches, state.visits])
      renumberKeys(pairs, KINDS.indexOf(kind), after);
  state.holds = state.holds
    .map((hold) => (hold.kind === kind ? { ...hold, index: after(hold.index) } : hold))
    .filter((hold) => hold.index >= 0);
  if (state.hits.count + state.crossings.count > 0) {
    const ids = rows.map((row) => table.extras[row]?.id);
    state.removed = { kind, rows, ids, earlier: state.removed };
  }
  table.removeRows(rows);
}

function renumberEnds(
  state: State,
  kind: 'links' | 'hinges',
  after: (index: number) => number,
): void {
  const table = state[kind];
  const { from, to } = table.columns;
  removeItems(
    state,
    kind,
    table.rowsWhere((row) => after(from[row]) < 0 || after(to[row]) < 0),
  );
  for (let row = 0; row < table.count; row++) {
    from[row] = after(from[row]);
    if (to[row] !== ABSENT) to[row] = after(to[row]);
  }
}

/** The rows stay sorted, since the keys that are left keep their order. */
function renumberKeys(pairs: Table, kind: number, after: (index: number) => number): void {
  const { a, b } = pairs.columns;
  for (const keys of [a, b]) {
    for (let row = 0; row < pairs.count; row++) {
      if (kindOfKey(keys[row]) !== kind) continue;
      const index = after(indexOfKey(keys[row]));
      keys[row] = index < 0 ? -1 : keyOf(kind, index, partOfKey(keys[row]));
    }
  }
  pairs.removeRows(pairs.rowsWhere((row) => a[row] < 0 || b[row] < 0));
}
