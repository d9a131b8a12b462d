import { clamp } from '../math/scalar.ts';
import { FARTHEST, FASTEST } from '../scene/format.ts';
import type { State } from './state.ts';

/** Leaves nothing further or faster than a scene can say, so that any world can be saved. */
export function keepWithinLimits({ count, columns }: State['balls' | 'joints' | 'bodies']): void {
  const { x, y, vx, vy } = columns;
  for (let i = 0; i < count; i++) {
    if (Math.abs(x[i]) + Math.abs(y[i]) + Math.abs(vx[i]) + Math.abs(vy[i]) > FASTEST) {
      x[i] = clamp(x[i], -FARTHEST, FARTHEST);
      y[i] = clamp(y[i], -FARTHEST, FARTHEST);
      vx[i] = clamp(vx[i], -FASTEST, FASTEST);
      vy[i] = clamp(vy[i], -FASTEST, FASTEST);
    }
  }
}
