// Balls against each other. Elastic pairs bounce once the step is taken, at their exact contact;
// pairs that lose energy may be part of a pile, and push on each other in every substep.
import { impulseBetween } from '../../collision/impulse.ts';
import { ANY_FRACTION } from '../any-fraction.ts';
import { passThrough } from '../extra.ts';
import { BoxGrid } from '../search/box-grid.ts';
import { PairSorter } from '../search/pair-sorter.ts';
import { atLeast } from '../table.ts';
import { GUEST, HELD } from './caught-balls.ts';
import { PressingPairs, PUSH_SHARE } from './pressing-pairs.ts';

/** A knock travels through a row of touching balls one pass at a time. */
const MOST_PASSES = 6;
/** A ball this many times as heavy as another isn't turned back by a few knocks from it. */
const LOPSIDED = 3;
const MOST_PUSHES_PER_STEP = 10_000_000;
/** Among more balls than this, one that is struck hard may meet the next a step late. */
const FEW = 100;

export class BallPairs extends PressingPairs {
  private readonly grid = new BoxGrid();
  // The grid's order shifts as balls cross its lines, and that alone would keep a pile trembling.
  private readonly sorter = new PairSorter();
  private elastic = 0;
  private knockedIn = new Int32Array(0);
  private overlap = ANY_FRACTION;
  /** How far to look beyond each ball's own path, and how far a hard knock could send one. */
  private extra = ANY_FRACTION;
  private farthestKnock = ANY_FRACTION;

  /** Finds the pairs that may meet in this step. */
  find(): void {
    const { count } = this.balls.state.balls;
    this.extra = this.farthestKnock = 0;
    this.search();
    if (this.farthestKnock > 0 && count <= FEW) {
      this.extra = this.farthestKnock;
      this.search();
    }
    if (this.pressingCount === 0) return;
    this.sorter.sort(this.pressing, this.pressingCount, count);
    this.catchPairs();
  }

  private search(): void {
    const { grid, balls, caught, extra } = this;
    const {
      settings,
      balls: { count, columns, extras },
    } = balls.state;
    const { x, y, vx, vy, radius, mass, restitution } = columns;
    const { dt, gravityX, gravityY } = balls.pace;
    this.elastic = this.pressingCount = 0;
    if (!settings.ballsCollide || count < 2) return;
    const fall = (Math.abs(gravityX) + Math.abs(gravityY)) * dt * dt;
    const boxes = grid.reserve(count);
    for (let i = 0, heaviest = 0; i < count; i++) {
      let reach = radius[i] * (restitution[i] < 1 ? 1.1 : 1.001) + fall + extra;
      const halfX = (vx[i] * dt) / 2,
        halfY = (vy[i] * dt) / 2;
      const travel = 2 * (Math.abs(halfX) + Math.abs(halfY));
      // A fast, light ball may rattle between a heavy one and a surface, so look behind it too.
      if (travel > radius[i]) {
        if (heaviest === 0)
          for (let k = 0; k < count; k++) if (mass[k] > heaviest) heaviest = mass[k];
        if (LOPSIDED * mass[i] < heaviest) {
          balls.load(i).radius += travel;
          if (balls.flight.isNearAnything()) reach += travel;
        }
      }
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
    const tagged = extras.length > 0;
    const pressing = (this.pressing = atLeast(this.pressing, 2 * total));
    for (let pair = 0; pair < 2 * total; pair += 2) {
      const a = found[pair],
        b = found[pair + 1];
      if ((flags[a] | flags[b]) & GUEST) continue;
      if (tagged && passThrough(extras[a], extras[b])) continue;
      if (restitution[a] === 1 && restitution[b] === 1 && !((flags[a] | flags[b]) & HELD)) {
        found[2 * this.elastic] = a;
        found[2 * this.elastic++ + 1] = b;
        continue;
      }
      const dx = x[a] - x[b],
        dy = y[a] - y[b];
      const travel = (Math.abs(vx[a] - vx[b]) + Math.abs(vy[a] - vy[b])) * dt;
      const near = (radius[a] + radius[b]) * 1.1 + 2 * fall + travel + 2 * extra;
      if (dx * dx + dy * dy > near * near) continue;
      if (4 * travel > radius[a] + radius[b] && travel > this.farthestKnock)
        this.farthestKnock = travel;
      if (this.pressingCount * settings.substeps > MOST_PUSHES_PER_STEP) {
        balls.state.overloaded = true;
        continue;
      }
      pressing[2 * this.pressingCount] = a;
      pressing[2 * this.pressingCount++ + 1] = b;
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
    const { x, y, vx, vy, radius } = state.balls.columns;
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
      Math.min(Math.max(reach - apart + overshoot, 0), reach - apart + 1e-9) * PUSH_SHARE +
      (closing > 0 ? 2 * Math.max(0, overshoot) : 0);
    const pinched = this.overlap > 1e-7 && this.separate(a, b);
    if (closing <= 1e-9) return false;
    flight.speed = closing;
    if (pinched) this.bounceOffPinched(a, b);
    else this.trade(a, b);
    this.report(a, b);
    return true;
  }

  /** A method of its own, since V8 inlines no call that is seldom reached, and it would allocate. */
  private trade(a: number, b: number): void {
    const { normalX, normalY, balls } = this;
    const { vx, vy, mass } = balls.state.balls.columns;
    const impulse = impulseBetween(balls.flight.speed, 1 / mass[a], 1 / mass[b]);
    vx[a] += (impulse * normalX) / mass[a];
    vy[a] += (impulse * normalY) / mass[a];
    vx[b] -= (impulse * normalX) / mass[b];
    vy[b] -= (impulse * normalY) / mass[b];
  }

  /**
   * Their centre of mass stays put, even if a surface stops one of them, so gravity gains nothing.
   * Leaves what remains in `overlap`, and says whether a surface squarely stopped a much lighter one.
   */
  private separate(a: number, b: number): boolean {
    const { balls, normalX, normalY, overlap } = this;
    const { x, y, mass } = balls.state.balls.columns;
    const shareA = (overlap * mass[b]) / (mass[a] + mass[b]),
      shareB = shareA - overlap;
    let clear = 1,
      pinched = false;
    for (let turn = 0; turn < 2; turn++) {
      const flight = balls.load(turn ? b : a);
      flight.moveX = normalX * (turn ? shareB : shareA);
      flight.moveY = normalY * (turn ? shareB : shareA);
      const hit = flight.sweep();
      const facing = flight.normalX * normalX + flight.normalY * normalY;
      pinched ||=
        hit &&
        (turn ? facing : -facing) > 0.9 &&
        LOPSIDED * mass[turn ? b : a] < mass[turn ? a : b];
      clear = flight.workLeft < 0 ? 0 : Math.min(clear, flight.t);
    }
    x[a] += normalX * shareA * clear;
    y[a] += normalY * shareA * clear;
    x[b] += normalX * shareB * clear;
    y[b] += normalY * shareB * clear;
    this.overlap *= 1 - clear;
    return pinched;
  }

  /** The dozens of knocks that a pinched ball would take add up to a bounce as if off a wall. */
  private bounceOffPinched(a: number, b: number): void {
    const { balls, normalX, normalY } = this;
    const { vx, vy, mass } = balls.state.balls.columns;
    for (let side = 1; side >= -1; side -= 2) {
      const i = side > 0 ? a : b;
      const leaving = side * (vx[i] * normalX + vy[i] * normalY);
      const pull = side * (balls.pace.gravityX * normalX + balls.pace.gravityY * normalY);
      // The heavy one backs out, as far as its speed can pay for.
      const room = mass[i] > mass[a + b - i] ? this.overlap : 0;
      const back = pull < 0 ? Math.min(room, (leaving * leaving) / (-2 * pull)) : room;
      this.distance = side * back;
      this.shift(i);
      const speed = Math.sqrt(Math.max(0, leaving * leaving + 2 * pull * back * balls.flight.t));
      vx[i] += side * (speed - leaving) * normalX;
      vy[i] += side * (speed - leaving) * normalY;
    }
  }
}
