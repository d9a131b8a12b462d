// The touches and visits of a world, as the flat rows that a scene saves.
import { clamp } from '../../math/scalar.ts';
import { LARGEST_REMEMBERED } from '../../scene/full-format.ts';
import type { SceneMemory } from '../../scene/types.ts';
import { indexOfKey, kindOfKey, KINDS } from '../keys.ts';
import type { State } from '../state.ts';
import type { Table } from '../table.ts';

const REMEMBERED = ['touches', 'visits'] as const;

/** As a scene can say it. */
export function savable(value: number): number {
  return clamp(value, -LARGEST_REMEMBERED, LARGEST_REMEMBERED) || 0;
}

export function readMemory(state: State): SceneMemory | undefined {
  let memory: SceneMemory | undefined;
  for (const name of REMEMBERED) {
    const { count, columns } = state[name];
    const all = Object.values(columns);
    if (count === 0) continue;
    (memory ??= {})[name] = Array.from({ length: count * all.length }, (_, at) =>
      savable(all[at % all.length][Math.floor(at / all.length)]),
    );
  }
  return memory;
}

/** A person may have edited the scene since it was saved, so rows about nothing are dropped. */
export function writeMemory(state: State, memory: SceneMemory): void {
  const exists = (key: number): boolean => {
    const kind = key === (key | 0) ? KINDS[kindOfKey(key)] : undefined;
    return !!kind && indexOfKey(key) < (kind === 'walls' ? 4 : state[kind].count);
  };
  for (const name of REMEMBERED) {
    const table: Table = state[name];
    const flat = memory[name] ?? [];
    const width = Object.keys(table.columns).length;
    const order = (a: number, b: number): number => flat[a] - flat[b] || flat[a + 1] - flat[b + 1];
    const starts = Array.from({ length: flat.length / width }, (_, row) => row * width)
      .filter((at) => exists(flat[at]) && exists(flat[at + 1]))
      .sort(order)
      .filter((at, row, all) => row === 0 || order(at, all[row - 1]) !== 0);
    table.resize(starts.length);
    Object.values(table.columns).forEach((column, offset) =>
      starts.forEach((at, row) => (column[row] = flat[at + offset])),
    );
  }
}
