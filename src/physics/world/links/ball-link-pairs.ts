// Balls against links, both ways: a load rolls over a bridge, and the bridge sags under it.
import { ANY_FRACTION } from '../any-fraction.ts';
import { HELD } from '../balls/caught-balls.ts';
import { MOST_WEIGHTS, PUSH_SHARE } from '../balls/pressing-pairs.ts';
import { LINK } from '../keys.ts';
import { atLeast } from '../table.ts';
import { NearLinks } from './near-links.ts';

/** The share of its radius that a ball keeps from a link, however hard they are pressed together. */
const CORE = 0.5;
/** The share of a dent in that core that a substep takes out. */
const RESTORED = 0.1;
const FIRM_PASSES = 8;
const CARRYING_PASSES = 32;

export class BallLinkPairs extends NearLinks {
  /** For each pair: how far along the link the closest point is, the normal, and the distance. */
  private terms = new Float64Array(0);
  private ballImpulse = ANY_FRACTION;
  private linkImpulse = ANY_FRACTION;

  /** The normal is taken from where they both were, so a fast ball can't end up on the far side. */
  press(): void {
    const { pairs, balls } = this;
    const terms = (this.terms = atLeast(this.terms, 4 * this.count));
    const { arrivingX, arrivingY, flags } = this.caught;
    const { previousX, previousY, inverseMass } = this.linkage;
    const { x, y, vx, vy, radius, mass, restitution } = balls.state.balls.columns;
    const { x: jointX, y: jointY } = balls.state.joints.columns;
    const { substep, restingSpeed, fall, gravityX, gravityY } = balls.pace;
    for (let at = 0; at < 4 * this.count; at += 4) {
      const i = pairs[at],
        a = pairs[at + 2],
        b = pairs[at + 3];
      // `closestPointOnSegment` written out in numbers. A property test holds it to that.
      const alongX = previousX[b] - previousX[a],
        alongY = previousY[b] - previousY[a];
      const toX = x[i] - previousX[a],
        toY = y[i] - previousY[a];
      const share = (toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY + 1e-100);
      const t = (terms[at] = Math.min(Math.max(share, 0), 1));
      const dx = toX - alongX * t,
        dy = toY - alongY * t;
      const apart = (terms[at + 3] = Math.sqrt(dx * dx + dy * dy));
      const normalX = (terms[at + 1] = apart > 1e-9 ? dx / apart : 0),
        normalY = (terms[at + 2] = apart > 1e-9 ? dy / apart : -1);
      const moveX = (jointX[a] - previousX[a]) * (1 - t) + (jointX[b] - previousX[b]) * t,
        moveY = (jointY[a] - previousY[a]) * (1 - t) + (jointY[b] - previousY[b]) * t;
      const closing = (moveX / substep - vx[i]) * normalX + (moveY / substep - vy[i]) * normalY;
      const toTouch = (apart - radius[i]) / substep;
      if (closing <= toTouch) continue;

      // A knock leaves out what gravity has just added to each, or a bounce would gain energy.
      const falling = (inverseMass[a] > 0 ? 1 - t : 0) + (inverseMass[b] > 0 ? t : 0);
      const arriving =
        closing +
        (vx[i] - arrivingX[i] - falling * gravityX * substep) * normalX +
        (vy[i] - arrivingY[i] - falling * gravityY * substep) * normalY;
      const gentle =
        apart < radius[i] * (1 - 1e-6)
          ? restingSpeed
          : 2 * Math.abs(gravityX * normalX + gravityY * normalY) * substep + 1e-9;
      const total = 1 / mass[i] + inverseMass[a] * (1 - t) * (1 - t) + inverseMass[b] * t * t;
      // Light joints have to be pushed hard to hold up a heavy ball.
      const fastest = (20 + MOST_WEIGHTS * fall) * mass[i] * total;
      const allowed = toTouch > 0 ? toTouch : Math.max(toTouch * PUSH_SHARE, -fastest);
      const knock = arriving > gentle && closing + Math.min(allowed, 0) > gentle;
      const bounce = knock && !(flags[i] & HELD) ? restitution[i] : 0;
      const knocked = bounce > 0 ? ((1 + bounce) * arriving) / total : 0;
      this.ballImpulse = this.linkImpulse = Math.max(knocked, (closing - allowed) / total);
      if (this.ballImpulse <= 0) continue;
      this.apply(at);
      arrivingX[i] += (knocked * normalX) / mass[i];
      arrivingY[i] += (knocked * normalY) / mass[i];
      if (!knock || arriving <= restingSpeed) continue;
      const flight = balls.load(i);
      flight.kind = LINK;
      flight.index = pairs[at + 1];
      flight.normalX = normalX;
      flight.normalY = normalY;
      flight.speed = arriving;
      flight.report();
    }
  }

  /** Solving the links pulls them back into a ball. At its core, the ball has the last word. */
  holdFirm(): void {
    if (this.count === 0) return;
    const { pairs, terms } = this;
    const { propX, propY } = this.caught;
    const { previousX, previousY, inverseMass } = this.linkage;
    const { vx, vy, radius, mass } = this.balls.state.balls.columns;
    const { x: jointX, y: jointY } = this.balls.state.joints.columns;
    const { substep } = this.balls.pace;
    for (let pass = 0, pushed = true; pushed && pass < FIRM_PASSES; pass++) {
      pushed = false;
      for (let at = 0; at < 4 * this.count; at += 4) {
        const i = pairs[at],
          a = pairs[at + 2],
          b = pairs[at + 3];
        const t = terms[at],
          normalX = terms[at + 1],
          normalY = terms[at + 2];
        const moveX = (jointX[a] - previousX[a]) * (1 - t) + (jointX[b] - previousX[b]) * t,
          moveY = (jointY[a] - previousY[a]) * (1 - t) + (jointY[b] - previousY[b]) * t;
        const closing = (moveX / substep - vx[i]) * normalX + (moveY / substep - vy[i]) * normalY;
        const room = terms[at + 3] - CORE * radius[i];
        const excess = closing - (room > 0 ? room : room * RESTORED) / substep;
        if (excess < 1e-6) continue;
        // A ball that is pressed squarely on to a surface can't give way.
        const yields = propX[i] * normalX + propY[i] * normalY > -0.9 ? 1 : 0;
        const total =
          yields / mass[i] + inverseMass[a] * (1 - t) * (1 - t) + inverseMass[b] * t * t;
        if (total < 1e-6 / mass[i]) continue;
        this.linkImpulse = excess / total;
        this.ballImpulse = yields * this.linkImpulse;
        this.apply(at);
        pushed = true;
      }
    }
    this.carryCrossers();
  }

  /** A ball and a link that would still cross move as one body for this substep. */
  private carryCrossers(): void {
    const { pairs } = this;
    const { previousX, previousY, inverseMass } = this.linkage;
    const { balls, joints } = this.balls.state;
    const substep = (this.ahead = this.balls.pace.substep);
    for (let pass = 0, carried = true; carried && pass < CARRYING_PASSES; pass++) {
      carried = false;
      for (let at = this.nextCrossing(0); at >= 0; at = this.nextCrossing(at + 4)) {
        const i = pairs[at],
          a = pairs[at + 2],
          b = pairs[at + 3];
        carried = true;
        const mass = balls.columns.mass[i],
          massA = 1 / (inverseMass[a] + 1e-100),
          massB = 1 / (inverseMass[b] + 1e-100);
        for (let axis = 0; axis < 2; axis++) {
          const velocity = axis ? balls.columns.vy : balls.columns.vx,
            now = axis ? joints.columns.y : joints.columns.x,
            before = axis ? previousY : previousX;
          const move =
            (mass * velocity[i] * substep +
              massA * (now[a] - before[a]) +
              massB * (now[b] - before[b])) /
            (mass + massA + massB);
          velocity[i] = move / substep;
          if (inverseMass[a] > 0) now[a] = before[a] + move;
          if (inverseMass[b] > 0) now[b] = before[b] + move;
        }
      }
    }
  }

  private apply(at: number): void {
    const { pairs, terms, ballImpulse, linkImpulse } = this;
    const { state, pace } = this.balls;
    const { vx, vy, mass } = state.balls.columns;
    const { x, y } = state.joints.columns;
    const i = pairs[at];
    vx[i] += (ballImpulse * terms[at + 1]) / mass[i];
    vy[i] += (ballImpulse * terms[at + 2]) / mass[i];
    for (let end = 0; end < 2; end++) {
      const joint = pairs[at + 2 + end];
      const share = end ? terms[at] : 1 - terms[at];
      const move = linkImpulse * this.linkage.inverseMass[joint] * share * pace.substep;
      x[joint] -= move * terms[at + 1];
      y[joint] -= move * terms[at + 2];
    }
  }
}
