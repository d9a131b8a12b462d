// Tells in four looks that a box is nowhere near a surface, which is true of most moves.
import { ANY_FRACTION } from '../any-fraction.ts';

/** Cells along each side. The outermost are empty, and stand for all the space beyond. */
const SIDE = 256;

function cellAt(place: number): number {
  return place < 1 ? 1 : place < SIDE - 1 ? place | 0 : SIDE - 1;
}

export class OpenGround {
  private readonly left: number = ANY_FRACTION;
  private readonly top: number = ANY_FRACTION;
  private readonly perPixel: number = ANY_FRACTION;
  /** A summed-area table: for each cell, how much cover there is in it, above it and to its left. */
  private readonly sums = new Int32Array(SIDE * SIDE);

  /** `boxes` has the left, top, right and bottom of each surface. */
  constructor(boxes: Float64Array, count: number) {
    const { sums } = this;
    const extent = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < 4 * count; at++)
      extent[at & 3] = (at & 2 ? Math.max : Math.min)(extent[at & 3], boxes[at]);
    this.perPixel = (SIDE - 6) / Math.max(extent[2] - extent[0], extent[3] - extent[1], 1);
    this.left = extent[0] - 2.5 / this.perPixel;
    this.top = extent[1] - 2.5 / this.perPixel;
    const cell = (at: number): number =>
      cellAt((boxes[at] - (at & 1 ? this.top : this.left)) * this.perPixel);
    for (let at = 0; at < 4 * count; at += 4) {
      const [left, top, right, bottom] = [
        cell(at),
        cell(at + 1),
        cell(at + 2) + 1,
        cell(at + 3) + 1,
      ];
      sums[SIDE * top + left]++;
      sums[SIDE * top + right]--;
      sums[SIDE * bottom + left]--;
      sums[SIDE * bottom + right]++;
    }
    // Adding up once fills each box in from its corners. Adding up again makes the table.
    for (let pass = 0; pass < 2; pass++) {
      for (let at = SIDE + 1; at < SIDE * SIDE; at++)
        if (at % SIDE) sums[at] += sums[at - 1] + sums[at - SIDE] - sums[at - SIDE - 1];
    }
  }

  /** For the box with this left, top, right and bottom. */
  isClear(box: Float64Array): boolean {
    const { sums, perPixel } = this;
    const left = cellAt((box[0] - this.left) * perPixel) - 1,
      right = cellAt((box[2] - this.left) * perPixel),
      top = SIDE * (cellAt((box[1] - this.top) * perPixel) - 1),
      bottom = SIDE * cellAt((box[3] - this.top) * perPixel);
    return sums[bottom + right] + sums[top + left] === sums[top + right] + sums[bottom + left];
  }
}
