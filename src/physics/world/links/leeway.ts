// For balls or for joints: where each was last known to be safe, and the box it is expected to keep to.
import type { Pace } from '../pace.ts';
import type { State } from '../state.ts';
import { atLeast } from '../table.ts';

type Movers = State['balls' | 'joints'];

export class Leeway {
  safeX = new Float64Array(0);
  safeY = new Float64Array(0);
  /** Left, top, right and bottom. */
  private boxes = new Float64Array(0);
  private readonly movers: Movers;
  private readonly pace: Pace;
  /** Pixels of room for one that speeds up. */
  private readonly margin: number;

  constructor(movers: Movers, pace: Pace, margin: number) {
    this.movers = movers;
    this.pace = pace;
    this.margin = margin;
  }

  markSafe(): void {
    const { count, columns } = this.movers;
    const { x, y } = columns;
    const safeX = (this.safeX = atLeast(this.safeX, count));
    const safeY = (this.safeY = atLeast(this.safeY, count));
    for (let i = 0; i < count; i++) {
      safeX[i] = x[i];
      safeY[i] = y[i];
    }
  }

  /** Says whether it had moved. */
  putBack(i: number): boolean {
    const { x, y } = this.movers.columns;
    const moved = x[i] !== this.safeX[i] || y[i] !== this.safeY[i];
    x[i] = this.safeX[i];
    y[i] = this.safeY[i];
    return moved;
  }

  /** Boxes that hold the move since the safe place, and a step more in any direction. */
  renew(): Float64Array {
    const { safeX, safeY } = this;
    const { count, columns } = this.movers;
    const { x, y, vx, vy } = columns;
    const { dt, restingSpeed } = this.pace;
    const boxes = (this.boxes = atLeast(this.boxes, 4 * count));
    for (let i = 0; i < count; i++) {
      const reach = this.margin + (Math.abs(vx[i]) + Math.abs(vy[i]) + restingSpeed) * dt;
      boxes[4 * i] = Math.min(x[i], safeX[i]) - reach;
      boxes[4 * i + 1] = Math.min(y[i], safeY[i]) - reach;
      boxes[4 * i + 2] = Math.max(x[i], safeX[i]) + reach;
      boxes[4 * i + 3] = Math.max(y[i], safeY[i]) + reach;
    }
    return boxes;
  }

  isExceeded(): boolean {
    const { boxes } = this;
    const { count, columns } = this.movers;
    const { x, y } = columns;
    for (let i = 0, at = 0; i < count; i++, at += 4) {
      if (x[i] < boxes[at] || y[i] < boxes[at + 1] || x[i] > boxes[at + 2] || y[i] > boxes[at + 3])
        return true;
    }
    return false;
  }
}
