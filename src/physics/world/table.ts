import type { Extra } from './extra.ts';

/** A column has room to spare, so it shows no length: only the first `count` rows mean anything. */
export interface ReadonlyTable<Column extends PropertyKey> {
  readonly count: number;
  readonly columns: Readonly<Record<Column, Readonly<Record<number, number>>>>;
  readonly extras: readonly (Extra | undefined)[];
}

const NO_ROWS = /* @__PURE__ */ new Float64Array(0);

/** Rows of numbers, kept as one typed array for each column. */
export class Table<Column extends string = string> {
  count = 0;
  columns: Record<Column, Float64Array>;
  /** What isn't a number: one for each row, or empty if no row has any. Write with `setExtra`. */
  extras: (Extra | undefined)[] = [];
  /** For each id, its row or a later one: rows only ever move up, so a removal can leave this be. */
  private lastSeenAt?: Map<string, number>;
  private capacity = 0;
  private readonly names: readonly Column[];

  constructor(names: readonly Column[]) {
    this.names = names;
    this.columns = this.mapColumns(() => NO_ROWS);
  }

  get byteLength(): number {
    const columns = this.capacity > 0 ? 8 * this.capacity + 100 : 8;
    return this.names.length * columns + 8 * this.extras.length;
  }

  /** Sets the number of rows. This may replace `columns`, so read them afterwards. */
  resize(count: number): void {
    if (count > this.capacity) this.grow(Math.max(count, 2 * this.capacity));
    this.count = count;
    while (this.extras.length > 0 && this.extras.length < count) this.extras.push(undefined);
  }

  addRow(): number {
    this.resize(this.count + 1);
    return this.count - 1;
  }

  setExtra(row: number, extra: Extra | undefined): void {
    if (this.extras.length === 0) {
      if (!extra) return;
      this.extras = Array.from({ length: this.count }, () => undefined);
    }
    this.forgetId(row);
    this.extras[row] = extra;
    if (extra?.id !== undefined) this.lastSeenAt?.set(extra.id, row);
  }

  /** −1 if no row has this id. */
  rowOf(id: string): number {
    const { extras } = this;
    this.lastSeenAt ??= new Map(
      extras.flatMap((extra, row) => (extra?.id === undefined ? [] : [[extra.id, row]])),
    );
    let row = this.lastSeenAt.get(id) ?? -1;
    while (row >= 0 && extras[row]?.id !== id) row--;
    if (row >= 0) this.lastSeenAt.set(id, row);
    return row;
  }

  rowsWhere(wanted: (row: number) => boolean): number[] {
    const rows = [];
    for (let row = 0; row < this.count; row++) if (wanted(row)) rows.push(row);
    return rows;
  }

  /** Takes out `rows`, which are in order. Later rows move up, as in an array. */
  removeRows(rows: readonly number[]): void {
    const { extras } = this;
    for (const row of rows) this.forgetId(row);
    rows.forEach((row, gone) => {
      const end = rows[gone + 1] ?? this.count;
      if (row + 1 === end) return;
      for (const name of this.names) this.columns[name].copyWithin(row - gone, row + 1, end);
      if (extras.length > 0)
        for (let at = row + 1; at < end; at++) extras[at - gone - 1] = extras[at];
    });
    this.count -= rows.length;
    if (extras.length > 0) extras.length = this.count;
  }

  clone(): Table<Column> {
    const copy = new Table(this.names);
    if (this.count === 0) return copy;
    copy.columns = this.mapColumns((name) => this.columns[name].slice(0, this.count));
    copy.extras = this.extras.slice();
    copy.count = copy.capacity = this.count;
    return copy;
  }

  private forgetId(row: number): void {
    const id = this.extras[row]?.id;
    if (id !== undefined) this.lastSeenAt?.delete(id);
  }

  private grow(capacity: number): void {
    this.capacity = capacity;
    this.columns = this.mapColumns((name) => {
      const column = new Float64Array(capacity);
      column.set(this.columns[name]);
      return column;
    });
  }

  private mapColumns(make: (name: Column) => Float64Array): Record<Column, Float64Array> {
    return Object.fromEntries(this.names.map((name) => [name, make(name)])) as Record<
      Column,
      Float64Array
    >;
  }
}

/** The same array if it is long enough, so that steps after the first allocate nothing. */
export function atLeast<A extends Int32Array | Float64Array>(array: A, length: number): A {
  return array.length >= length
    ? array
    : new (array.constructor as new (length: number) => A)(Math.ceil(length * 1.5));
}

/** As `atLeast`, but what it held is kept. */
export function withRoom<A extends Int32Array | Float64Array>(array: A, length: number): A {
  const roomy = atLeast(array, length);
  if (roomy !== array) roomy.set(array);
  return roomy;
}
