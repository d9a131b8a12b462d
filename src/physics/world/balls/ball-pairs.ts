// Balls against each other. Elastic pairs bounce once the step is taken, at their exact contact;
// pairs that lose energy may be part of a pile, and push on each other in every substep.
import { impulseBetween } from '../../collision/impulse.ts';
import { clamp } from '../../math/scalar.ts';
import { ANY_FRACTION } from '../any-fraction.ts';
import { BoxGrid } from '../search/box-grid.ts';
import { PairSorter } from '../search/pair-sorter.ts';
import { BALL } from '../keys.ts';
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';
import { HELD, type CaughtBalls } from './caught-balls.ts';

/** The share of an overlap that a substep removes. All of it would leave a pile ringing. */
export const PUSH_SHARE = 0.3;
/** A knock travels through a row of touching balls one pass at a time. */
const MOST_PASSES = 6;
const MOST_PUSHES_PER_STEP = 10_000_000;

export class BallPairs {
  private readonly grid = new BoxGrid();
  // The grid's order shifts as balls cross its lines, and that alone would keep a pile trembling.
  private readonly sorter = new PairSorter();
  private readonly balls: Balls;
  private readonly caught: CaughtBalls;
  private elastic = 0;
  private pressing = new Int32Array(0);
  private pressingCount = 0;
  private knockedIn = new Int32Array(0);
  /** From the second ball of the pair in hand to the first. */
  private normalX = ANY_FRACTION;
  private normalY = ANY_FRACTION;
  private overlap = ANY_FRACTION;

  constructor(balls: Balls, caught: CaughtBalls) {
    this.balls = balls;
    this.caught = caught;
  }

  /** Finds the pairs whose paths over this step come close. */
  find(): void {
    const { grid, balls, caught } = this;
    const {
      settings,
      balls: { count, columns },
    } = balls.state;
    const { x, y, vx, vy, radius, restitution } = columns;
    const { dt, gravityX, gravityY } = balls.pace;
    this.elastic = this.pressingCount = 0;
    if (!settings.ballsCollide || count < 2) return;
    const fall = (Math.abs(gravityX) + Math.abs(gravityY)) * dt * dt;
    const boxes = grid.reserve(count);
    for (let i = 0; i < count; i++) {
      const reach = radius[i] * (restitution[i] < 1 ? 1.1 : 1.001) + fall;
      const halfX = (vx[i] * dt) / 2,
        halfY = (vy[i] * dt) / 2;
      boxes[4 * i] = x[i] + halfX - Math.abs(halfX) - reach;
      boxes[4 * i + 1] = y[i] + halfY - Math.abs(halfY) - reach;
      boxes[4 * i + 2] = x[i] + halfX + Math.abs(halfX) + reach;
      boxes[4 * i + 3] = y[i] + halfY + Math.abs(halfY) + reach;
    }
    grid.build(2);
    const total = grid.pairs();
    if (grid.cutShort) balls.state.overloaded = true;
    const { found } = grid;
    const { flags } = caught;
    const pressing = (this.pressing = atLeast(this.pressing, 2 * total));
    for (let pair = 0; pair < 2 * total; pair += 2) {
      const a = found[pair],
        b = found[pair + 1];
      if (restitution[a] === 1 && restitution[b] === 1 && !((flags[a] | flags[b]) & HELD)) {
        found[2 * this.elastic] = a;
        found[2 * this.elastic++ + 1] = b;
        continue;
      }
      const dx = x[a] - x[b],
        dy = y[a] - y[b];
      const near =
        (radius[a] + radius[b]) * 1.1 +
        2 * fall +
        (Math.abs(vx[a] - vx[b]) + Math.abs(vy[a] - vy[b])) * dt;
      if (
        dx * dx + dy * dy > near * near ||
        this.pressingCount * settings.substeps > MOST_PUSHES_PER_STEP
      )
        continue;
      pressing[2 * this.pressingCount] = a;
      pressing[2 * this.pressingCount++ + 1] = b;
      caught.add(a);
      caught.add(b);
    }
    if (this.pressingCount > 1) this.sorter.sort(pressing, this.pressingCount, count);
  }

  /**
   * Changes velocities so that no pair ends this substep further into each other. A knock is
   * `collideBalls` written out in numbers, and a property test holds it to that.
   */
  press(): void {
    const { pressing, balls } = this;
    const { arrivingX, arrivingY } = this.caught;
    const { x, y, vx, vy, radius, mass, restitution } = balls.state.balls.columns;
    const { substep, restingSpeed, fastestPush } = balls.pace;
    for (let pair = 0; pair < 2 * this.pressingCount; pair += 2) {
      const a = pressing[pair],
        b = pressing[pair + 1];
      const dx = x[a] - x[b],
        dy = y[a] - y[b];
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart > 1e-9) {
        this.normalX = dx / apart;
        this.normalY = dy / apart;
      } else this.chooseNormal(a, b);
      const { normalX, normalY } = this;
      const closing = (vx[b] - vx[a]) * normalX + (vy[b] - vy[a]) * normalY;
      const toTouch = (apart - radius[a] - radius[b]) / substep;
      const allowed = toTouch > 0 ? toTouch : Math.max(toTouch * PUSH_SHARE, -fastestPush);
      if (closing <= allowed) continue;
      const arriving =
        (arrivingX[b] - arrivingX[a]) * normalX + (arrivingY[b] - arrivingY[a]) * normalY;
      const knock = arriving > restingSpeed && closing > restingSpeed;
      const bounce = knock ? Math.min(restitution[a], restitution[b]) : 0;
      const parting =
        bounce > 0 ? Math.max(bounce * Math.min(arriving, closing), -allowed) : -allowed;
      const impulse = impulseBetween(closing + parting, 1 / mass[a], 1 / mass[b], 0);
      vx[a] += (impulse * normalX) / mass[a];
      vy[a] += (impulse * normalY) / mass[a];
      vx[b] -= (impulse * normalX) / mass[b];
      vy[b] -= (impulse * normalY) / mass[b];
      if (!knock) continue;
      // A knock is passed on, within the substep, as a knock.
      const passed = impulseBetween(Math.min(arriving, closing), 1 / mass[a], 1 / mass[b], bounce);
      arrivingX[a] += (passed * normalX) / mass[a];
      arrivingY[a] += (passed * normalY) / mass[a];
      arrivingX[b] -= (passed * normalX) / mass[b];
      arrivingY[b] -= (passed * normalY) / mass[b];
      balls.flight.speed = closing;
      this.report(a, b);
    }
  }

  bounceElastic(): void {
    const { found } = this.grid;
    const knockedIn = (this.knockedIn = atLeast(this.knockedIn, this.balls.state.balls.count));
    if (this.elastic > 0) knockedIn.fill(0);
    for (let pass = 0, knocked = true; knocked && pass < MOST_PASSES; pass++) {
      knocked = false;
      for (let pair = 0; pair < 2 * this.elastic; pair += 2) {
        const a = found[pair],
          b = found[pair + 1];
        if ((knockedIn[a] < pass && knockedIn[b] < pass) || !this.bounce(a, b)) continue;
        knockedIn[a] = knockedIn[b] = pass + 1;
        knocked = true;
      }
    }
  }

  /**
   * Finds where the two met during the step, trades momentum there, and folds back the overshoot.
   * This is `sweepPeg` and then `collideBalls` in numbers, and a property test holds it to them.
   */
  private bounce(a: number, b: number): boolean {
    const { startX, startY, flight, state } = this.balls;
    const { x, y, vx, vy, radius, mass } = state.balls.columns;
    const reach = radius[a] + radius[b];
    const fromX = startX[a] - startX[b],
      fromY = startY[a] - startY[b];
    const toX = x[a] - x[b],
      toY = y[a] - y[b];
    const moveX = toX - fromX,
      moveY = toY - fromY;
    const outside = fromX * fromX + fromY * fromY - reach * reach;
    let t = 0;
    if (outside > 0) {
      const ahead = -(fromX * moveX + fromY * moveY);
      const chord = ahead * ahead - (moveX * moveX + moveY * moveY) * outside;
      if (ahead <= 0 || chord < 0) return false;
      t = outside / (ahead + Math.sqrt(chord));
      if (t > 1) return false;
    }
    const atX = fromX + moveX * t,
      atY = fromY + moveY * t;
    const apart = Math.sqrt(atX * atX + atY * atY);
    if (apart > 1e-9) {
      this.normalX = atX / apart;
      this.normalY = atY / apart;
    } else this.chooseNormal(a, b);
    const { normalX, normalY } = this;
    const closing = (vx[b] - vx[a]) * normalX + (vy[b] - vy[a]) * normalY;
    // Balls that began the step inside each other are eased apart, however they move.
    const overshoot = apart - (toX * normalX + toY * normalY);
    this.overlap =
      clamp(reach - apart + overshoot, 0, reach - apart + 1e-9) * PUSH_SHARE +
      (closing > 0 ? 2 * Math.max(0, overshoot) : 0);
    if (this.overlap > 1e-7) this.separate(a, b);
    if (closing <= 1e-9) return false;
    const impulse = impulseBetween(closing, 1 / mass[a], 1 / mass[b]);
    vx[a] += (impulse * normalX) / mass[a];
    vy[a] += (impulse * normalY) / mass[a];
    vx[b] -= (impulse * normalX) / mass[b];
    vy[b] -= (impulse * normalY) / mass[b];
    flight.speed = closing;
    this.report(a, b);
    return true;
  }

  /** Their centre of mass stays put, even if a surface stops one of them, so gravity gains nothing. */
  private separate(a: number, b: number): void {
    const { balls, normalX, normalY, overlap } = this;
    const { x, y, mass } = balls.state.balls.columns;
    const shareA = (overlap * mass[b]) / (mass[a] + mass[b]),
      shareB = shareA - overlap;
    let clear = 1;
    for (let turn = 0; turn < 2; turn++) {
      const flight = balls.load(turn ? b : a);
      flight.moveX = normalX * (turn ? shareB : shareA);
      flight.moveY = normalY * (turn ? shareB : shareA);
      flight.sweep();
      clear = flight.workLeft < 0 ? 0 : Math.min(clear, flight.t);
    }
    x[a] += normalX * shareA * clear;
    y[a] += normalY * shareA * clear;
    x[b] += normalX * shareB * clear;
    y[b] += normalY * shareB * clear;
  }

  /** Two balls in one place have no line between them. Each such pair is given its own. */
  private chooseNormal(a: number, b: number): void {
    const slope = ((a * 73 + b * 151) % 257) / 64 - 2;
    this.normalX = (1 - slope * slope) / (1 + slope * slope);
    this.normalY = (2 * slope) / (1 + slope * slope);
  }

  private report(a: number, b: number): void {
    const flight = this.balls.load(a);
    flight.kind = BALL;
    flight.index = b;
    flight.normalX = this.normalX;
    flight.normalY = this.normalY;
    flight.report();
  }
}
