// Balls that lean on nothing. Each takes the whole step at once, on its exact arc.
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';
import type { CaughtBalls } from './caught-balls.ts';

export class FreeBalls {
  /** Those that may hit something. */
  private swept = new Int32Array(0);
  /** Left, top, right and bottom of the path in hand. */
  private readonly path = new Float64Array(4);
  private readonly balls: Balls;
  private readonly caught: CaughtBalls;

  constructor(balls: Balls, caught: CaughtBalls) {
    this.balls = balls;
    this.caught = caught;
  }

  fly(): void {
    const { balls } = this;
    const { state, flight, pace } = balls;
    const swept = (this.swept = atLeast(this.swept, state.balls.count));
    const { dt, gravityX, gravityY } = pace;
    const { restitution } = state.balls.columns;
    flight.gravityX = gravityX;
    flight.gravityY = gravityY;
    flight.time = dt;
    // An arc strays a t²/8 from its chord: keep that under a quarter of a pixel.
    flight.longestLeg = Math.max(dt / 32, Math.sqrt(2 / (Math.abs(gravityX) + Math.abs(gravityY))));
    for (let k = 0, left = this.coast(); k < left; k++) {
      flight.restitution = restitution[swept[k]];
      balls.load(swept[k]).fly();
      balls.store(swept[k]);
    }
  }

  /** Moves those that have nothing in their way. Says how many are left to be swept. */
  private coast(): number {
    const { swept, path } = this;
    const { flags } = this.caught;
    const { state, flight, pace } = this.balls;
    const { dt, gravityX, gravityY } = pace;
    const { count, columns } = state.balls;
    const { x, y, vx, vy, radius } = columns;
    const { walled, width, height, longestLeg, count: surfaces, openGround } = flight;
    let left = 0;
    for (let i = 0; i < count; i++) {
      if (flags[i] !== 0) continue;
      const moveX = (vx[i] + (gravityX * dt) / 2) * dt,
        moveY = (vy[i] + (gravityY * dt) / 2) * dt;
      const toX = x[i] + moveX,
        toY = y[i] + moveY,
        r = radius[i];
      let isClear =
        longestLeg >= dt &&
        (!walled || (toX > r && toY > r && toX < width - r && toY < height - r));
      if (isClear && surfaces > 0) {
        const halfX = Math.abs(moveX) / 2 + r + 1e-6,
          halfY = Math.abs(moveY) / 2 + r + 1e-6;
        path[0] = toX - moveX / 2 - halfX;
        path[1] = toY - moveY / 2 - halfY;
        path[2] = toX - moveX / 2 + halfX;
        path[3] = toY - moveY / 2 + halfY;
        isClear = openGround !== null && openGround.isClear(path);
      }
      if (!isClear) {
        swept[left++] = i;
        continue;
      }
      x[i] = toX;
      y[i] = toY;
      vx[i] += gravityX * dt;
      vy[i] += gravityY * dt;
    }
    return left;
  }
}
