// One body's flight among things that stand still: to the earliest hit, a bounce, and on with the
// time that is left. Every move is along a line that has been swept, so nothing is passed through.
import { impulseBetween } from '../../collision/impulse.ts';
import { clamp } from '../../math/scalar.ts';
import { ANY_FRACTION } from '../any-fraction.ts';
import { BALL } from '../keys.ts';
import { ABSENT } from '../state.ts';
import { Sweeper } from './sweeper.ts';

/** Enough for 1,000,000 px/s in a gap of a few pixels. Past it, the rest of the step is lost. */
const MOST_LEGS = 4000;
/** This many hits at one instant mean that the ball is wedged. */
const WEDGED = 8;
/** A bumper adds nothing to a ball this fast, or one between two would double its speed for ever. */
const FASTEST_KICKED = 1e6;
export const MOST_HITS_REPORTED = 100_000;

export class Flight extends Sweeper {
  vx = ANY_FRACTION;
  vy = ANY_FRACTION;
  restitution = ANY_FRACTION;
  /** Whether a livelier surface's restitution is used: not for a joint, or a ball that is held. */
  takesKicks = false;
  /** The length of the whole step, of which `time` may be a part. */
  dt = ANY_FRACTION;
  gravityX = ANY_FRACTION;
  gravityY = ANY_FRACTION;
  time = ANY_FRACTION;
  /** The longest that a parabola may be taken for a straight line. */
  longestLeg = ANY_FRACTION;
  /** The ball to report hits for, or −1. */
  ball = -1;
  /** The speed at which the hit being reported closed. */
  speed = ANY_FRACTION;
  private ax = ANY_FRACTION;
  private ay = ANY_FRACTION;
  private leg = ANY_FRACTION;
  /** The normal of the surface that it is sliding on, or zero. */
  private supportX = ANY_FRACTION;
  private supportY = ANY_FRACTION;

  fly(): void {
    let left = this.time;
    let longest = this.longestLeg;
    let instantHits = 0;
    this.ax = this.gravityX;
    this.ay = this.gravityY;
    this.supportX = this.supportY = this.depth = 0;
    for (let legs = 0; left > 0; legs++) {
      if (legs === MOST_LEGS) {
        this.state.overloaded = true;
        break;
      }
      const planned = (this.leg = Math.min(left, longest));
      this.aim();
      const hit = this.sweep();
      if (this.workLeft < 0) return;
      if (hit && (this.ax !== 0 || this.ay !== 0)) this.followArcToHit();
      else this.travel();
      left -= this.leg;
      if (!hit) continue;
      this.spend(4);
      instantHits = this.leg > 1e-12 ? 0 : instantHits + 1;
      // The line ran into something that the arc is still leaving: look less far ahead.
      if (!this.respond(instantHits > WEDGED) && instantHits > 0) longest = planned / 2;
      if (this.vx === 0 && this.vy === 0 && this.ax === 0 && this.ay === 0) break;
    }
    if (this.depth > 1e-7) this.pushOut();
  }

  /** Moves as far along (moveX, moveY) as is clear, leaving the velocity alone. */
  nudge(): void {
    this.sweep();
    this.x += this.moveX * this.t;
    this.y += this.moveY * this.t;
  }

  /** Brings it inside the walls. One that is too wide for them sits in the middle. */
  confine(): void {
    const { radius, width, height } = this;
    if (!this.walled) return;
    this.x = clamp(this.x, radius, width - radius);
    this.y = clamp(this.y, radius, height - radius);
    if (2 * radius >= width) {
      this.x = width / 2;
      this.vx = 0;
    }
    if (2 * radius >= height) {
      this.y = height / 2;
      this.vy = 0;
    }
  }

  /** Notes the hit that the fields describe. */
  report(): void {
    const { hits } = this.state;
    if (this.ball < 0) return;
    if (hits.count >= MOST_HITS_REPORTED) {
      this.state.overloaded = true;
      return;
    }
    const row = hits.addRow();
    const { by, mover, kind, index, x, y, nx, ny, speed } = hits.columns;
    by[row] = BALL;
    mover[row] = this.ball;
    kind[row] = this.kind;
    index[row] = this.index;
    x[row] = this.x - this.normalX * this.radius;
    y[row] = this.y - this.normalY * this.radius;
    nx[row] = this.normalX;
    ny[row] = this.normalY;
    speed[row] = this.speed;
  }

  /** The move over this leg: v t + a t²/2. */
  private aim(): void {
    const { leg } = this;
    this.moveX = (this.vx + (this.ax * leg) / 2) * leg;
    this.moveY = (this.vy + (this.ay * leg) / 2) * leg;
  }

  private travel(): void {
    this.leg *= this.t;
    this.x += this.moveX * this.t;
    this.y += this.moveY * this.t;
    this.vx += this.ax * this.leg;
    this.vy += this.ay * this.leg;
  }

  /** Under gravity the path is an arc, which meets the surface at another time than its chord. */
  private followArcToHit(): void {
    const { normalX, normalY, vx, vy, ax, ay } = this;
    const gap = -(normalX * this.moveX + normalY * this.moveY) * this.t;
    const rising = normalX * vx + normalY * vy;
    const pull = normalX * ax + normalY * ay;
    // The first root of gap + rising·t + pull·t²/2 = 0, in the form that keeps its digits.
    const root = Math.sqrt(Math.max(0, rising * rising - 2 * pull * gap));
    const arrival =
      rising < 0 ? (2 * gap) / (root - rising) : pull < 0 ? (rising + root) / -pull : 0;
    this.leg = clamp(arrival, 0, this.leg);
    if (this.leg === 0) return;
    this.aim();
    this.sweep();
    this.travel();
    if (this.t === 1) return;
    // It stopped on the chord, a little off the arc: give it the speed that this height is worth.
    const earned = vx * vx + vy * vy + 2 * (ax * this.moveX + ay * this.moveY) * this.t;
    const actual = this.vx * this.vx + this.vy * this.vy;
    const factor = actual > 1e-100 ? Math.sqrt(Math.max(0, earned) / actual) : 1;
    this.vx *= factor;
    this.vy *= factor;
  }

  /** Bounces, or settles into a slide. Says whether it did either. */
  private respond(wedged: boolean): boolean {
    const { normalX, normalY, gravityX, gravityY, time } = this;
    const closing = (this.speed = -(normalX * this.vx + normalY * this.vy));
    const restitution = this.surfaceDecides() ? this.surfaceRestitution : this.restitution;
    const weight = Math.max(0, -(normalX * gravityX + normalY * gravityY));
    const pressing = Math.max(weight, -(normalX * this.ax + normalY * this.ay));
    if (closing > pressing * time && !wedged) this.report();
    // A hop that would be over within the step isn't taken. An elastic ball is given more leeway.
    const rebound = closing > 0 ? restitution * closing : -closing;
    const slides = wedged || rebound <= pressing * time * (restitution < 1 ? 1 / 2 : 1 / 64);
    if (!slides && closing <= 0) return false;

    // `reflect`: the surface is a body of infinite mass.
    const change = impulseBetween(closing, 1, 0, slides ? 0 : restitution);
    this.vx += change * normalX;
    this.vy += change * normalY;
    this.ax = slides ? gravityX + weight * normalX : gravityX;
    this.ay = slides ? gravityY + weight * normalY : gravityY;
    if (slides) this.settleInCorner();
    this.supportX = slides ? normalX : 0;
    this.supportY = slides ? normalY : 0;
    return true;
  }

  /** Whether this hit takes the surface's restitution. A ball that only lies on a bumper isn't kicked. */
  private surfaceDecides(): boolean {
    const { surfaceRestitution, normalX, normalY, vx, vy } = this;
    if (surfaceRestitution === ABSENT) return false;
    if (surfaceRestitution <= this.restitution) return true;
    const { gravity } = this.state.settings;
    const resting = 2 * this.dt * Math.max(0, -(normalX * gravity.x + normalY * gravity.y));
    return (
      this.takesKicks &&
      this.speed > resting &&
      (surfaceRestitution <= 1 || vx * vx + vy * vy < FASTEST_KICKED * FASTEST_KICKED)
    );
  }

  /** Two surfaces that each turn it into the other leave it nowhere to go. */
  private settleInCorner(): void {
    const { supportX, supportY, ax, ay, vx, vy } = this;
    const speed = Math.abs(vx) + Math.abs(vy);
    const pull = Math.abs(ax) + Math.abs(ay);
    const blocked = supportX * vx + supportY * vy < -1e-6 * speed;
    if (blocked) this.vx = this.vy = 0;
    const pressed = supportX * ax + supportY * ay < -1e-6 * pull;
    if (pressed && (blocked || speed <= pull * this.time))
      this.vx = this.vy = this.ax = this.ay = 0;
    // On level ground, what is left of gravity and of the speed is rounding.
    if (pull < 1e-9 && speed < 1e-9) this.vx = this.vy = this.ax = this.ay = 0;
  }

  /** For a body that was put down inside a surface. */
  private pushOut(): void {
    this.moveX = this.moveY = this.depth = 0;
    this.sweep();
    this.moveX = this.outX * this.depth;
    this.moveY = this.outY * this.depth;
    this.nudge();
  }
}
