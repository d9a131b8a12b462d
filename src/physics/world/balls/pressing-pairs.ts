// Pairs of balls that may be part of a pile. In each substep they knock, and then lean on each other.
import { ANY_FRACTION } from '../any-fraction.ts';
import { BALL } from '../keys.ts';
import { atLeast } from '../table.ts';
import type { Balls } from './balls.ts';
import type { CaughtBalls } from './caught-balls.ts';
import { Heaps } from './heaps.ts';

/** The share of an overlap that a substep removes. All of it would leave a pile ringing. */
export const PUSH_SHARE = 0.3;
/** An overlap pushes back with at most this many times a ball's weight. */
export const MOST_WEIGHTS = 200;
/** Radii a second, for an overlap that no weight explains. */
const EASING_SPEED = 10;
/** The share of the smaller radius by which a ball may sink into one that is propped up. */
const DEEPEST = 0.1;
/** The cosine of the widest angle at which a prop still bears a push. */
const BEARING = 0.3;
/** How many balls along a row a knock travels in one substep. */
const KNOCK_ROUNDS = 4;
const FIRM_PASSES = 8;
/** What `terms` holds for each pair, after the two parts of its normal. */
const STRIDE = 7;
/** The closing speed at which the two would end the substep just touching. */
const TO_TOUCH = 2;
/** The least closing speed that is a knock, and the speed of the knock that is due, or 0. */
const GENTLE = 3;
const KNOCK = 4;
/** The first ball's share of a change, and the fastest that their overlap may push them apart. */
const SHARE = 5;
const FASTEST = 6;

export class PressingPairs {
  protected readonly balls: Balls;
  protected readonly caught: CaughtBalls;
  protected pressing = new Int32Array(0);
  protected pressingCount = 0;
  /** From the second ball of the pair in hand to the first. */
  protected normalX = ANY_FRACTION;
  protected normalY = ANY_FRACTION;
  private readonly heaps = new Heaps();
  private terms = new Float64Array(0);
  /** The pairs that are due a knock. */
  private due = new Int32Array(0);
  private dueCount = 0;
  /** For each ball, the hardest knock that it is due. */
  private hardest = new Float64Array(0);
  /** Whether this substep has a knock, or a pair that is half way to too deep. */
  private rough = false;
  protected distance = ANY_FRACTION;

  constructor(balls: Balls, caught: CaughtBalls) {
    this.balls = balls;
    this.caught = caught;
  }

  /** Changes velocities so that no pair ends this substep further into each other. */
  press(): void {
    this.rough = false;
    if (this.pressingCount === 0) return;
    this.measure();
    for (let round = 0; this.rough && this.findKnocks() && round < KNOCK_ROUNDS; round++)
      this.knock();
    this.lean();
  }

  /**
   * Impulses alone would take hundreds of substeps to stop a heavy ball through a light one. So a
   * ball that has sunk deep into one that is propped up is stopped, as the prop itself would stop it.
   */
  holdFirm(): void {
    if (!this.rough) return;
    const { pressing, terms } = this;
    const { propX, propY } = this.caught;
    const { x, y, vx, vy, radius } = this.balls.state.balls.columns;
    const { substep } = this.balls.pace;
    for (
      let pass = 0, sinking = true, propped = true;
      sinking && propped && pass < FIRM_PASSES;
      pass++
    ) {
      sinking = false;
      propped = pass === 0;
      // The first pass only looks for a deep pair. The others take each pair both ways round.
      for (let side = 0; side < 2 * this.pressingCount; side += pass ? 1 : 2) {
        const a = pressing[side],
          b = pressing[side ^ 1],
          at = STRIDE * (side >> 1);
        const normalX = side & 1 ? -terms[at] : terms[at],
          normalY = side & 1 ? -terms[at + 1] : terms[at + 1];
        const smaller = Math.min(radius[a], radius[b]);
        const overlap = radius[a] + radius[b] - (x[a] - x[b]) * normalX - (y[a] - y[b]) * normalY;
        // A pair that was deep already comes out by degrees.
        const excess =
          overlap - Math.max(DEEPEST * smaller, -(terms[at + TO_TOUCH] + smaller) * substep);
        sinking ||= excess > 1e-9;
        if (!pass || overlap < -DEEPEST * smaller) continue;
        const prop = Math.sqrt(propX[b] * propX[b] + propY[b] * propY[b]);
        if (propX[b] * normalX + propY[b] * normalY <= BEARING * prop) continue;
        propped = true;
        propX[a] += normalX;
        propY[a] += normalY;
        if (excess <= 1e-9) continue;
        const change = Math.max(0, -(vx[a] * normalX + vy[a] * normalY));
        vx[a] += change * normalX;
        vy[a] += change * normalY;
        this.normalX = normalX;
        this.normalY = normalY;
        this.distance = excess;
        this.shift(a);
      }
    }
  }

  /** Call when `pressing` has been filled. */
  protected catchPairs(): void {
    const { balls, caught, pressing, pressingCount } = this;
    const { count, columns } = balls.state.balls;
    const { mass } = columns;
    const terms = (this.terms = atLeast(this.terms, STRIDE * pressingCount));
    this.due = atLeast(this.due, pressingCount);
    this.hardest = atLeast(this.hardest, count);
    this.heaps.weigh(balls, pressing, pressingCount, caught.flags);
    for (let pair = 0; pair < pressingCount; pair++) {
      const a = pressing[2 * pair],
        b = pressing[2 * pair + 1];
      const share = (terms[STRIDE * pair + SHARE] = mass[b] / (mass[a] + mass[b]));
      terms[STRIDE * pair + FASTEST] =
        balls.pace.fall * Math.min(MOST_WEIGHTS, this.heaps.weight[a] / (mass[a] * share));
      caught.add(a);
      caught.add(b);
    }
  }

  /** Two balls in one place have no line between them. Each such pair is given its own. */
  protected chooseNormal(a: number, b: number): void {
    const slope = ((a * 73 + b * 151) % 257) / 64 - 2;
    this.normalX = (1 - slope * slope) / (1 + slope * slope);
    this.normalY = (2 * slope) / (1 + slope * slope);
  }

  protected report(a: number, b: number): void {
    const flight = this.balls.load(a);
    flight.kind = BALL;
    flight.index = b;
    flight.normalX = this.normalX;
    flight.normalY = this.normalY;
    flight.report();
  }

  private measure(): void {
    const { pressing, terms } = this;
    const { arrivingX, arrivingY } = this.caught;
    const { x, y, radius } = this.balls.state.balls.columns;
    const { substep, restingSpeed, gravityX, gravityY } = this.balls.pace;
    const perSubstep = 1 / substep;
    for (let pair = 0; pair < this.pressingCount; pair++) {
      const a = pressing[2 * pair],
        b = pressing[2 * pair + 1],
        at = STRIDE * pair;
      const dx = x[a] - x[b],
        dy = y[a] - y[b];
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart > 1e-9) {
        this.normalX = dx / apart;
        this.normalY = dy / apart;
      } else this.chooseNormal(a, b);
      const { normalX, normalY } = this;
      const gap = apart - radius[a] - radius[b];
      // Balls that lean on each other overlap. Others bounce unless gravity would undo it at once.
      const gentle =
        gap < -1e-6 * apart
          ? restingSpeed
          : 2 * Math.abs(gravityX * normalX + gravityY * normalY) * substep;
      const toTouch = (terms[at + TO_TOUCH] = gap * perSubstep);
      const least = (terms[at + GENTLE] = (toTouch > gentle ? toTouch : gentle) + 1e-6);
      terms[at] = normalX;
      terms[at + 1] = normalY;
      terms[at + KNOCK] = 0;
      if (
        (arrivingX[b] - arrivingX[a]) * normalX + (arrivingY[b] - arrivingY[a]) * normalY > least ||
        gap < (-DEEPEST / 2) * radius[a] ||
        gap < (-DEEPEST / 2) * radius[b]
      )
        this.rough = true;
    }
  }

  private findKnocks(): boolean {
    const { pressing, terms, due } = this;
    const { arrivingX, arrivingY } = this.caught;
    const hardest = this.hardest.fill(0);
    let count = 0;
    for (let pair = 0; pair < this.pressingCount; pair++) {
      const a = pressing[2 * pair],
        b = pressing[2 * pair + 1],
        at = STRIDE * pair;
      const speed =
        (arrivingX[b] - arrivingX[a]) * terms[at] + (arrivingY[b] - arrivingY[a]) * terms[at + 1];
      terms[at + KNOCK] = 0;
      if (speed <= terms[at + GENTLE]) continue;
      terms[at + KNOCK] = speed;
      hardest[a] = Math.max(hardest[a], speed);
      hardest[b] = Math.max(hardest[b], speed);
      due[count++] = pair;
    }
    this.dueCount = count;
    return count > 0;
  }

  /**
   * Each ball takes its hardest knock first, so that the order of the list doesn't decide. This is
   * `collideBalls` written out in numbers, and a property test holds it to that.
   */
  private knock(): void {
    const { pressing, terms, hardest, balls } = this;
    const { arrivingX, arrivingY } = this.caught;
    const { vx, vy, restitution } = balls.state.balls.columns;
    const { dt, gravityX, gravityY, restingSpeed } = balls.pace;
    for (let k = 0; k < this.dueCount; k++) {
      const pair = this.due[k];
      const a = pressing[2 * pair],
        b = pressing[2 * pair + 1],
        at = STRIDE * pair;
      const speed = terms[at + KNOCK];
      if (speed < hardest[a] || speed < hardest[b]) continue;
      hardest[a] = hardest[b] = Infinity;
      const normalX = (this.normalX = terms[at]),
        normalY = (this.normalY = terms[at + 1]);
      const bounce = Math.min(restitution[a], restitution[b]);
      const change = bounce > 0 ? (1 + bounce) * speed : speed - Math.max(terms[at + TO_TOUCH], 0);
      const shareA = change * terms[at + SHARE],
        shareB = shareA - change;
      vx[a] += shareA * normalX;
      vy[a] += shareA * normalY;
      vx[b] += shareB * normalX;
      vy[b] += shareB * normalY;
      arrivingX[a] += shareA * normalX;
      arrivingY[a] += shareA * normalY;
      arrivingX[b] += shareB * normalX;
      arrivingY[b] += shareB * normalY;
      // The jostling of a pile is no hit.
      const weight = 2 * Math.abs(gravityX * normalX + gravityY * normalY) * dt;
      balls.flight.speed = speed;
      if (speed > Math.max(weight, restingSpeed / 8)) this.report(a, b);
    }
  }

  /** An overlap is a spring that bears weight. Past what its heap could weigh, it throws nothing. */
  private lean(): void {
    const { pressing, terms } = this;
    const { vx, vy, radius, restitution } = this.balls.state.balls.columns;
    const { substep } = this.balls.pace;
    for (let pair = 0; pair < this.pressingCount; pair++) {
      const a = pressing[2 * pair],
        b = pressing[2 * pair + 1],
        at = STRIDE * pair;
      // A knock that is still waiting its turn would lose its bounce here.
      if (terms[at + KNOCK] > 0 && restitution[a] * restitution[b] > 0) continue;
      const normalX = terms[at],
        normalY = terms[at + 1];
      const toTouch = terms[at + TO_TOUCH],
        share = terms[at + SHARE];
      let allowed = toTouch > 0 ? toTouch : toTouch * PUSH_SHARE;
      const beyond = -allowed - terms[at + FASTEST];
      if (beyond > 0) allowed = -terms[at + FASTEST];
      if (beyond > 1e-6) {
        const move = Math.min(beyond, EASING_SPEED * Math.min(radius[a], radius[b])) * substep;
        this.normalX = normalX;
        this.normalY = normalY;
        this.distance = move * share;
        this.shift(a);
        this.distance -= move;
        this.shift(b);
      }
      const change = (vx[b] - vx[a]) * normalX + (vy[b] - vy[a]) * normalY - allowed;
      if (change <= 0) continue;
      vx[a] += change * share * normalX;
      vy[a] += change * share * normalY;
      vx[b] += change * (share - 1) * normalX;
      vy[b] += change * (share - 1) * normalY;
    }
  }

  /** Moves a ball by `distance` along the normal, or as far as is clear. */
  protected shift(i: number): void {
    const flight = this.balls.load(i);
    flight.moveX = this.normalX * this.distance;
    flight.moveY = this.normalY * this.distance;
    flight.nudge();
    this.balls.store(i);
  }
}
