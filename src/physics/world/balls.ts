// The balls during one step: who flies free, and who is caught up with other bodies.
import { clamp } from '../math/scalar.ts';
import { FARTHEST, FASTEST } from '../scene/format.ts';
import type { Flight } from './flight.ts';
import { ABSENT, type State } from './state.ts';
import { atLeast } from './table.ts';

/** The timing of the step being taken. */
export class Pace {
  dt = 0.5;
  substep = 0.5;
  /** The share of velocity that damping leaves after a step, and after a substep. */
  keep = 0.5;
  keepEach = 0.5;
  gravityX = 0.5;
  gravityY = 0.5;
  /** Bodies that close more slowly than this rest on each other and don't bounce. */
  restingSpeed = 0.5;
  /** The fastest that an overlap is pushed apart. */
  fastestPush = 0.5;
}

/** Bit flags. A caught ball moves in substeps; a held one is being dragged. */
export const CAUGHT = 1;
export const HELD = 2;

/** With fewer balls than this, sweeping them all is quicker than mapping the open ground. */
const CROWD = 100;

export class Balls {
  flags = new Int32Array(0);
  startX = new Float64Array(0);
  startY = new Float64Array(0);
  /** The caught balls. */
  caught = new Int32Array(0);
  caughtCount = 0;
  /** Velocities as the substep began. Only these can make a knock: what is added after is weight. */
  arrivingX = new Float64Array(0);
  arrivingY = new Float64Array(0);
  /** The restitution for this substep: none for a ball that is only being pressed on. */
  private bounce = new Float64Array(0);
  /** The free balls that may hit something. */
  private swept = new Int32Array(0);
  readonly state: State;
  readonly flight: Flight;
  readonly pace: Pace;

  constructor(state: State, flight: Flight, pace: Pace) {
    this.state = state;
    this.flight = flight;
    this.pace = pace;
  }

  start(): void {
    const { count, columns } = this.state.balls;
    const { x, y, vx, vy, radius } = columns;
    const { walled, width, height } = this.flight;
    const { keep, dt } = this.pace;
    this.flags = atLeast(this.flags, count).fill(0);
    this.caught = atLeast(this.caught, count);
    this.swept = atLeast(this.swept, count);
    this.bounce = atLeast(this.bounce, count);
    this.arrivingX = atLeast(this.arrivingX, count);
    this.arrivingY = atLeast(this.arrivingY, count);
    const startX = (this.startX = atLeast(this.startX, count));
    const startY = (this.startY = atLeast(this.startY, count));
    this.caughtCount = 0;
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
    for (let hold = 0; hold < this.state.holds.length; hold++) {
      const { kind, index, target } = this.state.holds[hold];
      if (kind !== 'balls') continue;
      this.catch(index);
      this.flags[index] |= HELD;
      vx[index] = (target.x - x[index]) / dt;
      vy[index] = (target.y - y[index]) / dt;
    }
  }

  catch(i: number): void {
    if (this.flags[i] & CAUGHT) return;
    this.flags[i] |= CAUGHT;
    this.caught[this.caughtCount++] = i;
  }

  load(i: number): Flight {
    const { flight } = this;
    const { x, y, vx, vy, radius } = this.state.balls.columns;
    flight.ball = i;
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

  /** Each free ball takes the whole step at once, on its exact arc. */
  flyFree(): void {
    const { flight, swept } = this;
    const { dt, gravityX, gravityY } = this.pace;
    const { restitution } = this.state.balls.columns;
    flight.gravityX = gravityX;
    flight.gravityY = gravityY;
    flight.time = dt;
    // An arc strays a t²/8 from its chord: keep that under a quarter of a pixel.
    flight.longestLeg = Math.max(dt / 32, Math.sqrt(2 / (Math.abs(gravityX) + Math.abs(gravityY))));
    for (let k = 0, left = this.coast(); k < left; k++) {
      flight.restitution = restitution[swept[k]];
      this.load(swept[k]).fly();
      this.store(swept[k]);
    }
  }

  /** Moves the free balls that have nothing in their way. Says how many are left to be swept. */
  private coast(): number {
    const { flags, swept } = this;
    const { dt, gravityX, gravityY } = this.pace;
    const { count, columns } = this.state.balls;
    const { x, y, vx, vy, radius } = columns;
    const { walled, width, height, longestLeg, count: surfaces } = this.flight;
    const open = surfaces > 0 && count >= CROWD ? this.flight.openGround() : null;
    let left = 0;
    for (let i = 0; i < count; i++) {
      if (flags[i] !== 0) continue;
      const moveX = (vx[i] + (gravityX * dt) / 2) * dt,
        moveY = (vy[i] + (gravityY * dt) / 2) * dt;
      const toX = x[i] + moveX,
        toY = y[i] + moveY,
        r = radius[i];
      if (
        longestLeg < dt ||
        (walled && !(toX > r && toY > r && toX < width - r && toY < height - r)) ||
        (surfaces > 0 &&
          !open?.isClear(
            toX - moveX / 2,
            toY - moveY / 2,
            Math.abs(moveX) / 2 + r + 1e-6,
            Math.abs(moveY) / 2 + r + 1e-6,
          ))
      ) {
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

  /** The first half of a substep, before the contacts have their say. */
  accelerateCaught(): void {
    const { caught, flags, bounce, arrivingX, arrivingY } = this;
    const { substep, gravityX, gravityY, restingSpeed } = this.pace;
    const { vx, vy, restitution } = this.state.balls.columns;
    for (let k = 0; k < this.caughtCount; k++) {
      const i = caught[k];
      const held = flags[i] & HELD;
      bounce[i] = held || Math.abs(vx[i]) + Math.abs(vy[i]) < restingSpeed ? 0 : restitution[i];
      arrivingX[i] = vx[i];
      arrivingY[i] = vy[i];
      if (held) continue;
      vx[i] += gravityX * substep;
      vy[i] += gravityY * substep;
    }
  }

  moveCaught(): void {
    const { caught, flight, bounce } = this;
    const { substep, restingSpeed } = this.pace;
    const { x, y, vx, vy, radius } = this.state.balls.columns;
    const { walled, width, height } = flight;
    const reported = this.state.hits.count;
    flight.gravityX = flight.gravityY = 0;
    flight.time = flight.longestLeg = substep;
    for (let k = 0; k < this.caughtCount; k++) {
      const i = caught[k];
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
      this.load(i);
      if (brought < restingSpeed) flight.ball = -1;
      flight.fly();
      this.store(i);
    }
    this.dropGentleHits(reported);
  }

  /** Strings pull their balls back, and nothing is left beyond the limits of a scene. */
  finish(): void {
    const { count, columns } = this.state.balls;
    const { x, y, vx, vy, stringLength } = columns;
    for (let i = 0; i < count; i++) {
      if (stringLength[i] !== ABSENT) this.swing(i);
      if (Math.abs(x[i]) + Math.abs(y[i]) + Math.abs(vx[i]) + Math.abs(vy[i]) > FASTEST)
        keepWithinLimits(columns, i);
    }
  }

  /** A ball that rolls in substeps presses on the ground in each, which is no hit. */
  private dropGentleHits(from: number): void {
    const { hits } = this.state;
    while (hits.count > from && hits.columns.speed[hits.count - 1] < this.pace.restingSpeed)
      hits.count--;
  }

  private swing(i: number): void {
    const { hookX, hookY, stringLength } = this.state.balls.columns;
    const flight = this.load(i);
    const { x, y, vx, vy } = flight;
    const span = Math.sqrt((x - hookX[i]) * (x - hookX[i]) + (y - hookY[i]) * (y - hookY[i]));
    if (span <= stringLength[i]) return;
    const outX = (x - hookX[i]) / span,
      outY = (y - hookY[i]) / span;
    flight.moveX = outX * (stringLength[i] - span);
    flight.moveY = outY * (stringLength[i] - span);
    flight.nudge();
    const outward = Math.max(0, vx * outX + vy * outY);
    flight.vx -= outward * outX;
    flight.vy -= outward * outY;
    // A taut string does no work, so give back the little that this took; a jerk loses more.
    const earned =
      vx * vx +
      vy * vy +
      2 * (this.pace.gravityX * (flight.x - x) + this.pace.gravityY * (flight.y - y));
    const actual = flight.vx * flight.vx + flight.vy * flight.vy;
    const factor = actual > 1e-100 ? Math.min(1.02, Math.sqrt(Math.max(0, earned) / actual)) : 1;
    flight.vx *= factor;
    flight.vy *= factor;
    this.store(i);
  }
}

export function keepWithinLimits(
  { x, y, vx, vy }: Record<'x' | 'y' | 'vx' | 'vy', Float64Array>,
  i: number,
): void {
  x[i] = clamp(x[i], -FARTHEST, FARTHEST);
  y[i] = clamp(y[i], -FARTHEST, FARTHEST);
  vx[i] = clamp(vx[i], -FASTEST, FASTEST);
  vy[i] = clamp(vy[i], -FASTEST, FASTEST);
}
