// Balls that may touch, gathered into heaps, to tell how much weight a pair might have to bear.
import { ABSENT } from '../state.ts';
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';

/** Bit flags. */
const COUNTED = 1;
const STANDING = 2;

export class Heaps {
  /** For each ball in a pair: the mass of its heap, or 0 if nothing holds that heap up. */
  weight = new Float64Array(0);
  private parents = new Int32Array(0);
  private marks = new Int32Array(0);

  /** `flags` marks the balls that a hand or a link may be holding up. */
  weigh(balls: Balls, pairs: Int32Array, pairCount: number, flags: Int32Array): void {
    const { count, columns } = balls.state.balls;
    const { mass, stringLength } = columns;
    const parents = (this.parents = atLeast(this.parents, count));
    const weight = (this.weight = atLeast(this.weight, count).fill(0));
    const marks = (this.marks = atLeast(this.marks, count).fill(0));
    const end = 2 * pairCount;
    for (let at = 0; at < end; at++) parents[pairs[at]] = pairs[at];
    for (let at = 0; at < end; at += 2)
      parents[this.rootOf(pairs[at])] = this.rootOf(pairs[at + 1]);
    for (let at = 0; at < end; at++) {
      const i = pairs[at];
      if (marks[i] & COUNTED) continue;
      const root = this.rootOf(i);
      marks[i] |= COUNTED;
      weight[root] += mass[i];
      if (marks[root] & STANDING) continue;
      balls.load(i).radius *= 1.1;
      if (flags[i] || stringLength[i] !== ABSENT || balls.flight.isNearAnything())
        marks[root] |= STANDING;
    }
    for (let at = 0; at < end; at++) {
      const root = this.rootOf(pairs[at]);
      weight[pairs[at]] = marks[root] & STANDING ? weight[root] : 0;
    }
  }

  private rootOf(i: number): number {
    const { parents } = this;
    while (parents[i] !== i) i = parents[i] = parents[parents[i]];
    return i;
  }
}
