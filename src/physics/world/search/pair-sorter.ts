import { atLeast } from '../table.ts';

/** Sorts pairs of indexes in place, by the first and then the second, with two counting sorts. */
export class PairSorter {
  private spare = new Int32Array(0);
  private starts = new Int32Array(0);

  sort(pairs: Int32Array, count: number, indexes: number): void {
    this.spare = atLeast(this.spare, 2 * count);
    this.starts = atLeast(this.starts, indexes + 1);
    this.sortBy(1, pairs, this.spare, count, indexes);
    this.sortBy(0, this.spare, pairs, count, indexes);
  }

  private sortBy(
    side: number,
    from: Int32Array,
    to: Int32Array,
    count: number,
    indexes: number,
  ): void {
    const starts = this.starts.fill(0);
    for (let pair = 0; pair < count; pair++) starts[from[2 * pair + side] + 1]++;
    for (let index = 0; index < indexes; index++) starts[index + 1] += starts[index];
    for (let pair = 0; pair < count; pair++) {
      const place = starts[from[2 * pair + side]]++;
      to[2 * place] = from[2 * pair];
      to[2 * place + 1] = from[2 * pair + 1];
    }
  }
}
