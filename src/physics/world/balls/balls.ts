// What every part of a ball's step shares: where each began, and the way into and out of a flight.
import type { Pace } from '../pace.ts';
import type { State } from '../state.ts';
import type { Flight } from '../surfaces/flight.ts';
import { atLeast } from '../table.ts';
import type { Brakes } from './brakes.ts';

export class Balls {
  startX = new Float64Array(0);
  startY = new Float64Array(0);
  readonly state: State;
  readonly flight: Flight;
  readonly pace: Pace;
  /** Only while some ball has braking. */
  brakes: Brakes | undefined = undefined;

  constructor(state: State, flight: Flight, pace: Pace) {
    this.state = state;
    this.flight = flight;
    this.pace = pace;
  }

  /** Brings each ball inside the walls, notes where it is, and slows it. */
  start(): void {
    const { count, columns } = this.state.balls;
    const { x, y, vx, vy, radius } = columns;
    const { walled, width, height } = this.flight;
    const { keep } = this.pace;
    this.flight.dt = this.pace.dt;
    const startX = (this.startX = atLeast(this.startX, count));
    const startY = (this.startY = atLeast(this.startY, count));
    for (let i = 0; i < count; i++) {
      const r = radius[i];
      if (walled && (x[i] <= r || y[i] <= r || x[i] >= width - r || y[i] >= height - r)) {
        this.load(i).confine();
        this.store(i);
      }
      startX[i] = x[i];
      startY[i] = y[i];
      vx[i] *= keep;
      vy[i] *= keep;
    }
    this.brakes?.start();
  }

  /** Call once every ball has moved. */
  finish(): void {
    this.brakes?.finish();
  }

  load(i: number): Flight {
    const { flight } = this;
    const { columns, extras } = this.state.balls;
    const { x, y, vx, vy, radius } = columns;
    flight.ball = i;
    flight.mover = extras.length > 0 ? extras[i] : undefined;
    flight.takesKicks = true;
    flight.isJoint = false;
    flight.x = x[i];
    flight.y = y[i];
    flight.vx = vx[i];
    flight.vy = vy[i];
    flight.radius = radius[i];
    return flight;
  }

  store(i: number): void {
    const { flight } = this;
    const { x, y, vx, vy } = this.state.balls.columns;
    x[i] = flight.x;
    y[i] = flight.y;
    vx[i] = flight.vx;
    vy[i] = flight.vy;
  }
}
