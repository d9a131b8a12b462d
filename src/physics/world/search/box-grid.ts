// Finds boxes that overlap by looking only in the cells that they cover. The grid wraps round at its
// edges, so it serves open space too: far-apart boxes may share a cell, and are told apart there.
import { ANY_FRACTION } from '../any-fraction.ts';
import { atLeast } from '../table.ts';

/** Past these a scene is a heap in one place. It gets fewer contacts, and the step still ends. */
const MOST_PARTNERS_TRIED = 200;
const MOST_PAIRS_EACH = 24;

export class BoxGrid {
  /** Left, top, right and bottom of each box. Fill it between `reserve` and `build`. */
  boxes = new Float64Array(0);
  /** The box that `query` looks in. */
  readonly probe = new Float64Array(4);
  /** What the last `query` (indexes) or `pairs` (indexes, two by two) found. */
  found = new Int32Array(0);
  /** How many entries the last `query` looked at. */
  looked = 0;
  /** Whether the last `pairs` met a cap, and may have missed some. */
  cutShort = false;
  private count = 0;
  private left = ANY_FRACTION;
  private top = ANY_FRACTION;
  private right = ANY_FRACTION;
  private bottom = ANY_FRACTION;
  private perPixel = ANY_FRACTION;
  private columnMask = 0;
  private rowMask = 0;
  private shift = 0;
  /** The first and last column and row of each box. The probe's come after them. */
  private spans = new Int32Array(0);
  private starts = new Int32Array(0);
  private entries = new Int32Array(0);
  private seenAt = new Float64Array(0);
  /** Counts up for ever, so it outgrows a small integer. */
  private queries = ANY_FRACTION;

  reserve(count: number): Float64Array {
    this.count = count;
    this.spans = atLeast(this.spans, 4 * count + 4);
    this.seenAt = atLeast(this.seenAt, count);
    this.found = atLeast(this.found, 2 * count);
    return (this.boxes = atLeast(this.boxes, 4 * count));
  }

  /** `cellsEach` is how many cells to allow for each box: more for a grid that is seldom rebuilt. */
  build(cellsEach: number): void {
    this.chooseCells(cellsEach);
    const { count, spans, boxes, columnMask, rowMask, shift } = this;
    const cells = (rowMask + 1) << shift;
    const starts = (this.starts = atLeast(this.starts, cells + 1)).fill(0, 0, cells + 1);
    // A counting sort: count each cell's boxes, add the counts up, then fill each cell from its end.
    for (let box = 0; box < count; box++) {
      const at = 4 * box;
      this.span(boxes, at, at);
      for (let row = spans[at + 1]; row <= spans[at + 3]; row++) {
        for (let column = spans[at]; column <= spans[at + 2]; column++)
          starts[((row & rowMask) << shift) | (column & columnMask)]++;
      }
    }
    for (let cell = 0; cell < cells; cell++) starts[cell + 1] += starts[cell];
    const entries = (this.entries = atLeast(this.entries, starts[cells]));
    for (let box = count - 1; box >= 0; box--) {
      const at = 4 * box;
      for (let row = spans[at + 1]; row <= spans[at + 3]; row++) {
        for (let column = spans[at]; column <= spans[at + 2]; column++)
          entries[--starts[((row & rowMask) << shift) | (column & columnMask)]] = box;
      }
    }
  }

  /** The number of boxes that overlap the probe. */
  query(): number {
    const { spans, starts, entries, boxes, probe, found, seenAt, columnMask, rowMask, shift } =
      this;
    this.looked = 0;
    // Wrapped round, a probe from beyond them all would still be compared with some.
    if (
      probe[2] < this.left ||
      probe[3] < this.top ||
      probe[0] > this.right ||
      probe[1] > this.bottom
    )
      return 0;
    const at = 4 * this.count;
    this.span(probe, 0, at);
    const stamp = ++this.queries;
    let total = 0;
    let looked = 0;
    for (let row = spans[at + 1]; row <= spans[at + 3]; row++) {
      for (let column = spans[at]; column <= spans[at + 2]; column++) {
        const cell = ((row & rowMask) << shift) | (column & columnMask);
        const end = starts[cell + 1];
        looked += 1 + end - starts[cell];
        for (let entry = starts[cell]; entry < end; entry++) {
          const box = entries[entry];
          const b = 4 * box;
          if (
            boxes[b] > probe[2] ||
            boxes[b + 2] < probe[0] ||
            boxes[b + 1] > probe[3] ||
            boxes[b + 3] < probe[1] ||
            seenAt[box] === stamp
          )
            continue;
          seenAt[box] = stamp;
          found[total++] = box;
        }
      }
    }
    this.looked = looked;
    return total;
  }

  /** The number of overlapping pairs. Each is found once. */
  pairs(): number {
    const { spans, starts, entries, boxes, columnMask, rowMask, shift } = this;
    const most = Math.min(MOST_PAIRS_EACH * this.count + 5000, 600_000);
    let { found } = this;
    this.cutShort = false;
    let total = 0;
    for (let cell = 0, cells = (rowMask + 1) << shift; cell < cells; cell++) {
      const end = starts[cell + 1];
      if (end - starts[cell] > MOST_PARTNERS_TRIED) this.cutShort = true;
      for (let first = starts[cell]; first < end - 1; first++) {
        const a = 4 * entries[first];
        const left = boxes[a],
          top = boxes[a + 1],
          right = boxes[a + 2],
          bottom = boxes[a + 3];
        const last = Math.min(end, first + MOST_PARTNERS_TRIED);
        for (let second = first + 1; second < last; second++) {
          const b = 4 * entries[second];
          // One branch, since the processor can't guess four.
          if (
            +(boxes[b] > right) |
            +(boxes[b + 2] < left) |
            +(boxes[b + 1] > bottom) |
            +(boxes[b + 3] < top)
          )
            continue;
          // Boxes can share several cells: count them in the one where their overlap starts.
          const column = Math.max(spans[a], spans[b]) & columnMask;
          if ((((Math.max(spans[a + 1], spans[b + 1]) & rowMask) << shift) | column) !== cell)
            continue;
          if (total === most) {
            this.cutShort = true;
            return total;
          }
          if (2 * total + 2 > found.length) (this.found = atLeast(found, 2 * total + 2)).set(found);
          found = this.found;
          found[2 * total] = a >> 2;
          found[2 * total++ + 1] = b >> 2;
        }
      }
    }
    return total;
  }

  private span(source: Float64Array, from: number, to: number): void {
    const { spans, left, top, perPixel } = this;
    const column = Math.floor((source[from] - left) * perPixel);
    const row = Math.floor((source[from + 1] - top) * perPixel);
    // A box wider than the grid would meet the same cells again.
    const columns = Math.min(
      Math.floor((source[from + 2] - left) * perPixel) - column,
      this.columnMask,
    );
    const rows = Math.min(Math.floor((source[from + 3] - top) * perPixel) - row, this.rowMask);
    spans[to + 2] = (spans[to] = (column << 2) >> 2) + columns;
    spans[to + 3] = (spans[to + 1] = (row << 2) >> 2) + rows;
  }

  /** Cells suit the typical box, but not so closely that a few giants cover very many of them. */
  private chooseCells(cellsEach: number): void {
    const { boxes, count } = this;
    let left = Infinity,
      top = Infinity,
      right = -Infinity,
      bottom = -Infinity,
      sizes = 0,
      squares = 0;
    for (let at = 0; at < 4 * count; at += 4) {
      if (boxes[at] < left) left = boxes[at];
      if (boxes[at + 1] < top) top = boxes[at + 1];
      if (boxes[at + 2] > right) right = boxes[at + 2];
      if (boxes[at + 3] > bottom) bottom = boxes[at + 3];
      const size = (boxes[at + 2] - boxes[at] + boxes[at + 3] - boxes[at + 1]) / 2;
      sizes += size;
      squares += size * size;
    }
    const cell = Math.max(
      (3 * sizes) / count / Math.sqrt(cellsEach / 2),
      Math.sqrt(squares / count) / 3,
      (right - left + bottom - top) / 1e8,
      1e-3,
    );
    const across = (right - left) / cell,
      down = (bottom - top) / cell;
    let columns = 1,
      rows = 1;
    while (columns * rows < cellsEach * count && (columns <= across || rows <= down)) {
      if (across / columns > down / rows) columns *= 2;
      else rows *= 2;
    }
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.perPixel = 1 / cell;
    this.columnMask = columns - 1;
    this.rowMask = rows - 1;
    this.shift = 31 - Math.clz32(columns);
  }
}
