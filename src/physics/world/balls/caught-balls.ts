// Balls that are caught up with something else that moves, or are dragged. They move in substeps.
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';

/** Bit flags. A held ball is being dragged, and is caught too. */
const CAUGHT = 1;
export const HELD = 2;

export class CaughtBalls {
  /** For every ball. A free one has none set. */
  flags = new Int32Array(0);
  count = 0;
  /** Velocities as the substep began. Only these can make a knock: what is added after is weight. */
  arrivingX = new Float64Array(0);
  arrivingY = new Float64Array(0);
  /** The restitution for this substep: none for a ball that is only being pressed on. */
  private bounce = new Float64Array(0);
  private indexes = new Int32Array(0);
  private readonly balls: Balls;

  constructor(balls: Balls) {
    this.balls = balls;
  }

  /** Frees every ball but the held ones, which it aims at their targets. */
  start(): void {
    const { state, pace } = this.balls;
    const { count, columns } = state.balls;
    const { x, y, vx, vy } = columns;
    const { dt } = pace;
    this.flags = atLeast(this.flags, count).fill(0);
    this.indexes = atLeast(this.indexes, count);
    this.bounce = atLeast(this.bounce, count);
    this.arrivingX = atLeast(this.arrivingX, count);
    this.arrivingY = atLeast(this.arrivingY, count);
    this.count = 0;
    for (let hold = 0; hold < state.holds.length; hold++) {
      const { kind, index, target } = state.holds[hold];
      if (kind !== 'balls') continue;
      this.add(index);
      this.flags[index] |= HELD;
      vx[index] = (target.x - x[index]) / dt;
      vy[index] = (target.y - y[index]) / dt;
    }
  }

  add(i: number): void {
    if (this.flags[i] & CAUGHT) return;
    this.flags[i] |= CAUGHT;
    this.indexes[this.count++] = i;
  }

  /** The first half of a substep, before the contacts have their say. */
  accelerate(): void {
    const { indexes, flags, bounce, arrivingX, arrivingY } = this;
    const { state, pace } = this.balls;
    const { substep, gravityX, gravityY, restingSpeed } = pace;
    const { vx, vy, restitution } = state.balls.columns;
    for (let k = 0; k < this.count; k++) {
      const i = indexes[k];
      const held = flags[i] & HELD;
      bounce[i] = held || Math.abs(vx[i]) + Math.abs(vy[i]) < restingSpeed ? 0 : restitution[i];
      arrivingX[i] = vx[i];
      arrivingY[i] = vy[i];
      if (held) continue;
      vx[i] += gravityX * substep;
      vy[i] += gravityY * substep;
    }
  }

  move(): void {
    const { indexes, bounce, balls } = this;
    const { state, flight, pace } = balls;
    const { substep, restingSpeed } = pace;
    const { x, y, vx, vy, radius } = state.balls.columns;
    const { walled, width, height } = flight;
    const reported = state.hits.count;
    flight.gravityX = flight.gravityY = 0;
    flight.time = flight.longestLeg = substep;
    for (let k = 0; k < this.count; k++) {
      const i = indexes[k];
      const toX = x[i] + vx[i] * substep,
        toY = y[i] + vy[i] * substep,
        r = radius[i];
      if (
        flight.count === 0 &&
        (!walled || (toX > r && toY > r && toX < width - r && toY < height - r))
      ) {
        x[i] = toX;
        y[i] = toY;
        continue;
      }
      // It bounces with the speed that it brought, not with the weight that was put on it since.
      const brought = Math.abs(this.arrivingX[i]) + Math.abs(this.arrivingY[i]);
      const now = Math.abs(vx[i]) + Math.abs(vy[i]);
      flight.restitution = now > brought + restingSpeed ? (bounce[i] * brought) / now : bounce[i];
      balls.load(i);
      if (brought < restingSpeed) flight.ball = -1;
      flight.takesKicks = brought >= restingSpeed && !(this.flags[i] & HELD);
      flight.fly();
      balls.store(i);
    }
    this.dropGentleHits(reported);
  }

  /** A ball that rolls in substeps presses on the ground in each, which is no hit. */
  private dropGentleHits(from: number): void {
    const { hits } = this.balls.state;
    const { restingSpeed } = this.balls.pace;
    while (hits.count > from && hits.columns.speed[hits.count - 1] < restingSpeed) hits.count--;
  }
}
