/** A column has room to spare, so it shows no length: only the first `count` rows mean anything. */
export interface ReadonlyTable<Column extends PropertyKey> {
  readonly count: number;
  readonly columns: Readonly<Record<Column, Readonly<Record<number, number>>>>;
}

/** Rows of numbers, kept as one typed array for each column. */
export class Table<Column extends string = string> {
  count = 0;
  columns: Record<Column, Float64Array>;
  private capacity = 0;
  private readonly names: readonly Column[];

  constructor(names: readonly Column[]) {
    this.names = names;
    this.columns = this.mapColumns(() => new Float64Array(0));
  }

  get byteLength(): number {
    return this.names.length * (8 * this.capacity + 100);
  }

  /** Sets the number of rows. This may replace `columns`, so read them afterwards. */
  resize(count: number): void {
    if (count > this.capacity) this.grow(Math.max(count, 2 * this.capacity));
    this.count = count;
  }

  addRow(): number {
    this.resize(this.count + 1);
    return this.count - 1;
  }

  /** Later rows move up, as in an array. */
  removeWhere(doomed: (row: number) => boolean): void {
    let kept = 0;
    for (let row = 0; row < this.count; row++) {
      if (doomed(row)) continue;
      if (kept < row)
        for (const name of this.names) this.columns[name][kept] = this.columns[name][row];
      kept++;
    }
    this.count = kept;
  }

  clone(): Table<Column> {
    const copy = new Table(this.names);
    copy.columns = this.mapColumns((name) => this.columns[name].slice(0, this.count));
    copy.count = copy.capacity = this.count;
    return copy;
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
