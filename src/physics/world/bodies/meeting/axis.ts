// The separating axis test of `overlapPolygons` in numbers, for rounded shapes too.
// A property test holds it to the readable one.
import { ANY_FRACTION } from '../../any-fraction.ts';
import type { Pieces } from './pieces.ts';

/** The axis runs between two corners, and is no edge's normal. */
export const NO_EDGE = -1;

export class Axis {
  /** A gap wider than this ends the search. */
  reach = ANY_FRACTION;
  /** An overlap shallower than this may be slid over. */
  margin = ANY_FRACTION;
  /** How the second piece is about to move, seen from the first. */
  moveX = ANY_FRACTION;
  moveY = ANY_FRACTION;

  /** From the first piece to the second. */
  normalX = ANY_FRACTION;
  normalY = ANY_FRACTION;
  /** Along that normal, and along the axis where it is widest. Below 0 is an overlap. */
  gap = ANY_FRACTION;
  widest = ANY_FRACTION;
  /** Where the edge's numbers start, and whether it is the second piece's. */
  edge = NO_EDGE;
  flipped = false;
  /** The first piece's corner, if there is no edge. */
  corner = 0;
  private score = ANY_FRACTION;
  private trialX = ANY_FRACTION;
  private trialY = ANY_FRACTION;
  private trialGap = ANY_FRACTION;
  protected readonly pieces: Pieces;

  constructor(pieces: Pieces) {
    this.pieces = pieces;
  }

  /** Whether they are within reach of each other. */
  find(a: number, b: number): boolean {
    const { radius } = this.pieces.columns;
    this.score = this.widest = -Infinity;
    if (!this.tryEdges(a, b, false) || !this.tryEdges(b, a, true)) return false;
    if (radius[a] + radius[b] > 0 || this.score === -Infinity) this.tryNearestCorners(a, b);
    return this.widest <= this.reach;
  }

  private tryEdges(owner: number, other: number, flipped: boolean): boolean {
    const { corners } = this.pieces;
    const { start, end, radius } = this.pieces.columns;
    const first = start[owner] | 0,
      last = end[owner] | 0,
      otherFirst = start[other] | 0,
      otherLast = end[other] | 0;
    const radii = radius[owner] + radius[other];
    if (last - first === 4) return true;
    for (let edge = first; edge < last; edge += 4) {
      const nx = corners[edge + 2],
        ny = corners[edge + 3];
      const level = nx * corners[edge] + ny * corners[edge + 1];
      let gap = Infinity;
      // One corner is often enough to show that this edge is no better than the best.
      for (let at = otherFirst, { score } = this; at < otherLast && gap > score; at += 4) {
        const height = nx * corners[at] + ny * corners[at + 1] - level - radii;
        if (height < gap) gap = height;
      }
      if (gap > this.reach) return false;
      if (gap <= this.score) continue;
      this.trialX = flipped ? -nx : nx;
      this.trialY = flipped ? -ny : ny;
      this.trialGap = gap;
      if (!this.adopt()) continue;
      this.edge = edge;
      this.flipped = flipped;
    }
    return true;
  }

  /** Rounded corners can face each other in any direction. */
  private tryNearestCorners(a: number, b: number): void {
    const { corners } = this.pieces;
    const { start, end, radius } = this.pieces.columns;
    const firstA = start[a] | 0,
      lastA = end[a] | 0,
      firstB = start[b] | 0,
      lastB = end[b] | 0;
    let least = Infinity,
      corner = firstA,
      nx = 0,
      ny = 0;
    for (let i = firstA; i < lastA; i += 4) {
      for (let j = firstB; j < lastB; j += 4) {
        const dx = corners[j] - corners[i],
          dy = corners[j + 1] - corners[i + 1];
        if (dx * dx + dy * dy >= least) continue;
        least = dx * dx + dy * dy;
        corner = i;
        nx = dx;
        ny = dy;
      }
    }
    // Two in one place have no line between them. Each such pair is given its own.
    if (least < 1e-100) {
      nx = ((a * 73 + b * 151) % 257) - 128;
      ny = 64;
    }
    const apart = Math.sqrt(nx * nx + ny * ny);
    let top = -Infinity,
      bottom = Infinity;
    for (let i = firstA; i < lastA; i += 4)
      top = Math.max(top, nx * corners[i] + ny * corners[i + 1]);
    for (let j = firstB; j < lastB; j += 4)
      bottom = Math.min(bottom, nx * corners[j] + ny * corners[j + 1]);
    this.trialX = nx / apart;
    this.trialY = ny / apart;
    this.trialGap = (bottom - top) / apart - radius[a] - radius[b];
    if (!this.adopt()) return;
    this.edge = NO_EDGE;
    this.corner = corner;
  }

  /**
   * Of the axes that part them now, or all but, the best is the one that still does after the move.
   * That is what lets a box slide over a seam: the floor's normal beats the next piece's end.
   */
  private adopt(): boolean {
    const { trialX, trialY, trialGap: gap, margin } = this;
    const after = gap + Math.min(0, trialX * this.moveX + trialY * this.moveY);
    const score = gap > -margin ? Math.max(after, (gap + margin) / 1024 - margin) : gap;
    if (gap > this.widest) this.widest = gap;
    // A near tie goes to the earlier, so that the choice doesn't flicker.
    if (!(score > this.score + margin / 4096)) return false;
    this.score = score;
    this.normalX = trialX;
    this.normalY = trialY;
    this.gap = gap;
    return true;
  }
}
