// Balls that may touch, gathered into heaps, to tell how much weight a pair might have to bear.
import { ABSENT } from '../state.ts';
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';

export class Heaps {
  /** For each ball: the mass of its heap, or 0 if nothing holds that heap up. */
  weight = new Float64Array(0);
  private parents = new Int32Array(0);
  private standing = new Int32Array(0);

  /** `flags` marks the balls that a hand or a link may be holding up. */
  weigh(balls: Balls, pairs: Int32Array, pairCount: number, flags: Int32Array): void {
    const { count, columns } = balls.state.balls;
    const { mass, stringLength } = columns;
    const parents = (this.parents = atLeast(this.parents, count));
    const weight = (this.weight = atLeast(this.weight, count).fill(0));
    const standing = (this.standing = atLeast(this.standing, count).fill(0));
    for (let i = 0; i < count; i++) parents[i] = i;
    for (let at = 0; at < 2 * pairCount; at += 2)
      parents[this.rootOf(pairs[at])] = this.rootOf(pairs[at + 1]);
    for (let i = 0; i < count; i++) weight[this.rootOf(i)] += mass[i];
    for (let at = 0; at < 2 * pairCount; at++) {
      const i = pairs[at],
        root = this.rootOf(i);
      if (standing[root]) continue;
      const flight = balls.load(i);
      flight.radius *= 1.1;
      if (flags[i] || stringLength[i] !== ABSENT || flight.isNearAnything()) standing[root] = 1;
    }
    for (let i = 0; i < count; i++) weight[i] = weight[this.rootOf(i)] * standing[this.rootOf(i)];
  }

  private rootOf(i: number): number {
    const { parents } = this;
    while (parents[i] !== i) i = parents[i] = parents[parents[i]];
    return i;
  }
}
