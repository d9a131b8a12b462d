// Balls against links, both ways: a load rolls over a bridge, and the bridge sags under it.
import { impulseBetween } from '../../collision/impulse.ts';
import { clamp } from '../../math/scalar.ts';
import { PUSH_SHARE } from '../balls/ball-pairs.ts';
import type { Balls } from '../balls/balls.ts';
import type { CaughtBalls } from '../balls/caught-balls.ts';
import { BoxGrid } from '../search/box-grid.ts';
import { LINK } from '../keys.ts';
import { atLeast } from '../table.ts';
import type { Linkage } from './linkage.ts';

const MOST_WORK_PER_STEP = 10_000_000;
/** Pixels of room for a link that speeds up during the step. */
const MARGIN = 4;

export class BallLinkPairs {
  private readonly grid = new BoxGrid();
  private readonly balls: Balls;
  private readonly caught: CaughtBalls;
  private readonly linkage: Linkage;
  /** A ball, then a link. */
  private pairs = new Int32Array(0);
  private count = 0;

  constructor(balls: Balls, caught: CaughtBalls, linkage: Linkage) {
    this.balls = balls;
    this.caught = caught;
    this.linkage = linkage;
  }

  find(): void {
    const { grid, balls } = this;
    const {
      state,
      pace: { dt, gravityX, gravityY },
    } = balls;
    this.count = 0;
    if (state.balls.count === 0 || state.links.count === 0) return;
    this.gridLinks();
    const { x, y, vx, vy, radius } = state.balls.columns;
    const { solid } = state.links.columns;
    const fall = (Math.abs(gravityX) + Math.abs(gravityY)) * dt * dt;
    for (let i = 0, work = 0; i < state.balls.count && work < MOST_WORK_PER_STEP; i++) {
      // Every way round, since a bounce may turn it.
      const reach = radius[i] + fall + (Math.abs(vx[i]) + Math.abs(vy[i])) * dt;
      grid.probe[0] = x[i] - reach;
      grid.probe[1] = y[i] - reach;
      grid.probe[2] = x[i] + reach;
      grid.probe[3] = y[i] + reach;
      const found = grid.query();
      work += grid.looked + found * state.settings.substeps;
      const { pairs } = this;
      if (pairs.length < 2 * (this.count + found))
        (this.pairs = atLeast(pairs, 2 * (this.count + found))).set(pairs);
      for (let k = 0; k < found; k++) {
        if (!solid[grid.found[k]]) continue;
        this.pairs[2 * this.count] = i;
        this.pairs[2 * this.count++ + 1] = grid.found[k];
        this.caught.add(i);
      }
    }
  }

  /** The normal is taken from where they both were, so a fast ball can't end up on the far side. */
  press(): void {
    const { pairs, balls } = this;
    const { arrivingX, arrivingY } = this.caught;
    const { previousX, previousY, inverseMass } = this.linkage;
    const { x, y, vx, vy, radius, mass, restitution } = balls.state.balls.columns;
    const { x: jointX, y: jointY } = balls.state.joints.columns;
    const { from, to } = balls.state.links.columns;
    const { substep, restingSpeed, fastestPush } = balls.pace;
    for (let pair = 0; pair < 2 * this.count; pair += 2) {
      const i = pairs[pair],
        link = pairs[pair + 1],
        a = from[link] | 0,
        b = to[link] | 0;
      // `closestPointOnSegment` written out in numbers. A property test holds it to that.
      const alongX = previousX[b] - previousX[a],
        alongY = previousY[b] - previousY[a];
      const toX = x[i] - previousX[a],
        toY = y[i] - previousY[a];
      const t = clamp(
        (toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY + 1e-100),
        0,
        1,
      );
      const dx = toX - alongX * t,
        dy = toY - alongY * t;
      const apart = Math.sqrt(dx * dx + dy * dy);
      const normalX = apart > 1e-9 ? dx / apart : 0,
        normalY = apart > 1e-9 ? dy / apart : -1;
      const linkVx =
        ((jointX[a] - previousX[a]) * (1 - t) + (jointX[b] - previousX[b]) * t) / substep;
      const linkVy =
        ((jointY[a] - previousY[a]) * (1 - t) + (jointY[b] - previousY[b]) * t) / substep;
      const closing = (linkVx - vx[i]) * normalX + (linkVy - vy[i]) * normalY;
      const toTouch = (apart - radius[i]) / substep;
      if (closing <= toTouch) continue;

      const giveA = inverseMass[a] * (1 - t),
        giveB = inverseMass[b] * t;
      const give = giveA * (1 - t) + giveB * t;
      // Light joints have to be pushed hard to hold up a heavy ball.
      const allowed =
        toTouch > 0 ? toTouch : Math.max(toTouch * PUSH_SHARE, -fastestPush * (1 + mass[i] * give));
      if (closing <= allowed) continue;
      const arriving = (linkVx - arrivingX[i]) * normalX + (linkVy - arrivingY[i]) * normalY;
      const knock = arriving > restingSpeed && closing + Math.min(allowed, 0) > restingSpeed;
      const bounce = knock ? restitution[i] : 0;
      const parting =
        bounce > 0 ? Math.max(bounce * Math.min(arriving, closing), -allowed) : -allowed;
      const impulse = impulseBetween(closing + parting, 1 / mass[i], give, 0);
      vx[i] += (impulse * normalX) / mass[i];
      vy[i] += (impulse * normalY) / mass[i];
      jointX[a] -= impulse * normalX * giveA * substep;
      jointY[a] -= impulse * normalY * giveA * substep;
      jointX[b] -= impulse * normalX * giveB * substep;
      jointY[b] -= impulse * normalY * giveB * substep;
      if (!knock) continue;
      const flight = balls.load(i);
      flight.kind = LINK;
      flight.index = link;
      flight.normalX = normalX;
      flight.normalY = normalY;
      flight.speed = closing;
      flight.report();
    }
  }

  private gridLinks(): void {
    const { links, joints } = this.balls.state;
    const { x, y, vx, vy } = joints.columns;
    const { from, to } = links.columns;
    const boxes = this.grid.reserve(links.count);
    for (let link = 0; link < links.count; link++) {
      const a = from[link] | 0,
        b = to[link] | 0;
      const reach =
        MARGIN +
        Math.max(Math.abs(vx[a]) + Math.abs(vy[a]), Math.abs(vx[b]) + Math.abs(vy[b])) *
          this.balls.pace.dt;
      boxes[4 * link] = Math.min(x[a], x[b]) - reach;
      boxes[4 * link + 1] = Math.min(y[a], y[b]) - reach;
      boxes[4 * link + 2] = Math.max(x[a], x[b]) + reach;
      boxes[4 * link + 3] = Math.max(y[a], y[b]) + reach;
    }
    this.grid.build(2);
  }
}
