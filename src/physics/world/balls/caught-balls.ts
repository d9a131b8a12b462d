// Balls that are caught up with something else that moves, or are dragged. They move in substeps.
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';

/** Bit flags. A held ball is being dragged, and is caught too. */
const CAUGHT = 1;
export const HELD = 2;
/** Another solver moves it in this step, and the passes over balls leave it alone. */
export const GUEST = 4;

export class CaughtBalls {
  /** For every ball. A free one has none set. */
  flags = new Int32Array(0);
  count = 0;
  /** Velocities as the substep began. Only these can make a knock: what is added after is weight. */
  arrivingX = new Float64Array(0);
  arrivingY = new Float64Array(0);
  /** The way that a ball is propped up, by a surface or by balls that are. Zero if it isn't. */
  propX = new Float64Array(0);
  propY = new Float64Array(0);
  /** How many substeps of this step have been taken. */
  private taken = 0;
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
    this.propX = atLeast(this.propX, count);
    this.propY = atLeast(this.propY, count);
    this.arrivingX = atLeast(this.arrivingX, count);
    this.arrivingY = atLeast(this.arrivingY, count);
    this.count = this.taken = 0;
    for (let hold = 0; hold < state.holds.length; hold++) {
      const { kind, index, target } = state.holds[hold];
      if (kind !== 'balls') continue;
      this.add(index);
      this.flags[index] |= HELD;
      vx[index] = (target.x - x[index]) / dt;
      vy[index] = (target.y - y[index]) / dt;
    }
  }

  /** Gives a ball up for this step. Call it just after `start`. */
  lend(i: number): void {
    const { indexes, flags } = this;
    if (flags[i] & CAUGHT) indexes[indexes.indexOf(i)] = indexes[--this.count];
    flags[i] = (flags[i] & HELD) | GUEST;
  }

  /** A ball that is caught part of the way through the step first flies that far. */
  add(i: number): void {
    if (this.flags[i] & (CAUGHT | GUEST)) return;
    this.flags[i] |= CAUGHT;
    this.indexes[this.count++] = i;
    this.propX[i] = this.propY[i] = 0;
    if (this.taken === 0) return;
    const { pace, state } = this.balls;
    const flight = this.balls.load(i);
    flight.gravityX = pace.gravityX;
    flight.gravityY = pace.gravityY;
    flight.restitution = state.balls.columns.restitution[i];
    flight.longestLeg = pace.substep;
    flight.time = pace.substep * this.taken;
    flight.fly();
    this.balls.store(i);
  }

  /** The first half of a substep, before the contacts have their say. */
  accelerate(): void {
    const { indexes, flags, arrivingX, arrivingY } = this;
    const { state, pace } = this.balls;
    const { substep, gravityX, gravityY } = pace;
    const { vx, vy } = state.balls.columns;
    for (let k = 0; k < this.count; k++) {
      const i = indexes[k];
      arrivingX[i] = vx[i];
      arrivingY[i] = vy[i];
      if (flags[i] & HELD) continue;
      vx[i] += gravityX * substep;
      vy[i] += gravityY * substep;
    }
  }

  /** A ball that is pressed on moves in a line. Any other takes its exact arc, and keeps its energy. */
  move(): void {
    const { indexes, flags, balls, arrivingX, arrivingY, propX, propY } = this;
    const { state, flight, pace } = balls;
    const { substep, restingSpeed, gravityX, gravityY } = pace;
    const { x, y, vx, vy, radius, restitution } = state.balls.columns;
    const { walled, width, height } = flight;
    const reported = state.hits.count;
    flight.time = flight.longestLeg = substep;
    for (let k = 0; k < this.count; k++) {
      const i = indexes[k];
      const pressure =
        Math.abs(vx[i] - arrivingX[i] - gravityX * substep) +
        Math.abs(vy[i] - arrivingY[i] - gravityY * substep);
      const held = flags[i] & HELD;
      const arc = held || pressure > 1e-9 ? 0 : 1;
      const toX = x[i] + (vx[i] - (arc * gravityX * substep) / 2) * substep,
        toY = y[i] + (vy[i] - (arc * gravityY * substep) / 2) * substep,
        r = radius[i];
      propX[i] = propY[i] = 0;
      if (
        flight.count === 0 &&
        (!walled || (toX > r && toY > r && toX < width - r && toY < height - r))
      ) {
        x[i] = toX;
        y[i] = toY;
        continue;
      }
      // It bounces with the speed that it brought, not with the weight that was put on it since.
      const brought = Math.abs(arrivingX[i]) + Math.abs(arrivingY[i]);
      const now = Math.abs(vx[i]) + Math.abs(vy[i]);
      const share = now > brought + restingSpeed ? brought / now : 1;
      flight.restitution = held || (!arc && brought < restingSpeed) ? 0 : restitution[i] * share;
      balls.load(i);
      flight.gravityX = arc * gravityX;
      flight.gravityY = arc * gravityY;
      flight.vx -= flight.gravityX * substep;
      flight.vy -= flight.gravityY * substep;
      if (brought < restingSpeed) flight.ball = -1;
      flight.takesKicks = brought >= restingSpeed && !held;
      flight.fly();
      const turnX = flight.vx - vx[i],
        turnY = flight.vy - vy[i];
      const turn = Math.sqrt(turnX * turnX + turnY * turnY);
      if (turn > 1e-9) {
        propX[i] = turnX / turn;
        propY[i] = turnY / turn;
      }
      balls.store(i);
    }
    this.taken++;
    this.dropGentleHits(reported);
  }

  /** A ball that rolls in substeps presses on the ground in each, which is no hit. */
  private dropGentleHits(from: number): void {
    const { hits } = this.balls.state;
    const { restingSpeed } = this.balls.pace;
    while (hits.count > from && hits.columns.speed[hits.count - 1] < restingSpeed) hits.count--;
  }
}
