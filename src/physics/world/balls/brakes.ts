// Braking: a steady deceleration against a ball's motion, down to a dead stop.
//
// A ball takes its step at the mean of its speeds over that step, whichever pass moves it, and the
// rest of its speed comes off afterwards. That gives v t − a t²/2 exactly.
import { ANY_FRACTION } from '../any-fraction.ts';
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';

/** For each ball: the velocity that it had, and the share of it that it takes the step with. */
const STRIDE = 3;

export class Brakes {
  private count = 0;
  private indexes = new Int32Array(0);
  private before = new Float64Array(0);
  /** The acceleration of the ball in hand: gravity, less what holds the ball up. */
  private pullX = ANY_FRACTION;
  private pullY = ANY_FRACTION;
  private readonly balls: Balls;

  constructor(balls: Balls) {
    this.balls = balls;
  }

  start(): void {
    const { state, pace } = this.balls;
    const { count, columns } = state.balls;
    const { vx, vy, braking } = columns;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      if (braking[i] === 0 || this.isHeld(i)) continue;
      if (this.count === 0) this.reserve(count);
      const speed = Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i]);
      const loss = braking[i] * pace.dt;
      // One that stops within the step goes v²/2a.
      const share =
        speed >= loss && speed > 0 ? 1 - loss / (2 * speed) : speed && speed / (2 * loss);
      const at = STRIDE * this.count;
      this.indexes[this.count++] = i;
      this.before[at] = vx[i];
      this.before[at + 1] = vy[i];
      this.before[at + 2] = share;
      vx[i] *= share;
      vy[i] *= share;
    }
  }

  finish(): void {
    const { indexes, before } = this;
    const { state, pace } = this.balls;
    const { vx, vy, braking } = state.balls.columns;
    const { dt, gravityX, gravityY } = pace;
    const gravity = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
    for (let k = 0; k < this.count; k++) {
      const i = indexes[k],
        at = STRIDE * k;
      const had = Math.sqrt(before[at] * before[at] + before[at + 1] * before[at + 1]);
      const pullX = (this.pullX = (vx[i] - before[at] * before[at + 2]) / dt),
        pullY = (this.pullY = (vy[i] - before[at + 1] * before[at + 2]) / dt);
      const wasKnocked = Math.sqrt(pullX * pullX + pullY * pullY) > gravity * (1 + 1e-6);
      if (!wasKnocked && had <= (braking[i] + gravity) * dt) {
        this.comeToRest(k);
        continue;
      }
      const speed = Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i]);
      const loss = (braking[i] * dt) / 2;
      const share = speed > loss * (1 + 1e-9) ? 1 - loss / speed : 0;
      vx[i] *= share;
      vy[i] *= share;
    }
  }

  /**
   * Near a stop, braking turns round within the step, and can hold the ball against a weaker pull.
   * So the step is worked out again in two parts, before the stop and after it.
   */
  private comeToRest(k: number): void {
    const { balls, before, pullX, pullY } = this;
    const { dt } = balls.pace;
    const i = this.indexes[k],
      at = STRIDE * k;
    const braking = balls.state.balls.columns.braking[i];
    const fromX = before[at],
      fromY = before[at + 1];
    const speed = Math.sqrt(fromX * fromX + fromY * fromY);
    const ax = speed > 0 ? pullX - (braking * fromX) / speed : 0,
      ay = speed > 0 ? pullY - (braking * fromY) / speed : 0;
    const slowing = -(ax * fromX + ay * fromY);
    const first = speed > 0 ? (slowing * dt > speed * speed ? (speed * speed) / slowing : dt) : 0,
      second = dt - first;
    const midX = fromX + ax * first,
      midY = fromY + ay * first;
    const freeX = midX + pullX * second,
      freeY = midY + pullY * second;
    const free = Math.sqrt(freeX * freeX + freeY * freeY);
    const share = free > braking * (second + 1e-9 * dt) ? 1 - (braking * second) / free : 0;

    const flight = balls.load(i);
    flight.vx = freeX * share;
    flight.vy = freeY * share;
    // It has moved by u t + a t²/2. Anything much beyond that was a push out of an overlap, and stays.
    const movedX = flight.x - balls.startX[i],
      movedY = flight.y - balls.startY[i];
    const flownX = (fromX * before[at + 2] + (pullX * dt) / 2) * dt,
      flownY = (fromY * before[at + 2] + (pullY * dt) / 2) * dt;
    const wasPushed =
      Math.abs(movedX - flownX) + Math.abs(movedY - flownY) >
      ((Math.abs(pullX) + Math.abs(pullY)) * dt * dt) / 8;
    flight.moveX =
      ((fromX + midX) * first + (midX + flight.vx) * second) / 2 - (wasPushed ? flownX : movedX);
    flight.moveY =
      ((fromY + midY) * first + (midY + flight.vy) * second) / 2 - (wasPushed ? flownY : movedY);
    if (flight.moveX !== 0 || flight.moveY !== 0) flight.nudge();
    balls.store(i);
  }

  private isHeld(i: number): boolean {
    const { holds } = this.balls.state;
    for (let k = 0; k < holds.length; k++)
      if (holds[k].kind === 'balls' && holds[k].index === i) return true;
    return false;
  }

  private reserve(count: number): void {
    this.indexes = atLeast(this.indexes, count);
    this.before = atLeast(this.before, STRIDE * count);
  }
}
