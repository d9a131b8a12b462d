// Which balls may meet which moving links, and the promise that no ball's centre crosses one.
import { ANY_FRACTION } from '../any-fraction.ts';
import type { Balls } from '../balls/balls.ts';
import { GUEST, type CaughtBalls } from '../balls/caught-balls.ts';
import { passThrough } from '../extra.ts';
import { BoxGrid } from '../search/box-grid.ts';
import { withRoom } from '../table.ts';
import { Leeway } from './leeway.ts';
import type { Linkage } from './linkage.ts';

const MOST_WORK_PER_STEP = 10_000_000;
/** Undoing one crossing can make another. After this many passes, every pair is put back. */
const MOST_PASSES = 16;

/** Counts the sides of the ring that cross the positive x axis. */
function ringsOrigin(corners: Float64Array): boolean {
  let inside = false;
  for (let at = 0; at < 8; at += 2) {
    const px = corners[at],
      py = corners[at + 1],
      qx = corners[(at + 2) & 7],
      qy = corners[(at + 3) & 7];
    const turn = px * qy - py * qx;
    // On the link itself a ball has no side. One that was put there may leave, but none may come.
    if (
      at % 4 === 0 &&
      px * qx + py * qy <= 0 &&
      Math.abs(turn) <= 1e-7 * (Math.abs(qx - px) + Math.abs(qy - py))
    )
      return at > 0;
    if (py > 0 !== qy > 0 && turn * (qy - py) > 0) inside = !inside;
  }
  return inside;
}

export class NearLinks {
  protected readonly balls: Balls;
  protected readonly caught: CaughtBalls;
  protected readonly linkage: Linkage;
  /** Four numbers each: a ball, a link, and the link's two joints. */
  protected pairs = new Int32Array(0);
  protected count = 0;
  private readonly grid = new BoxGrid();
  private readonly ballLeeway: Leeway;
  private readonly jointLeeway: Leeway;
  /** Seen from the ball: the link's two ends as they were, and then as they are, in a ring. */
  private readonly corners = new Float64Array(8);
  /** How far ahead, in seconds, `nextCrossing` takes each ball to be. */
  protected ahead = ANY_FRACTION;
  private active = false;
  /** Whether there are substeps left for a ball that is found to move in. */
  private catching = false;

  constructor(balls: Balls, caught: CaughtBalls, linkage: Linkage) {
    this.balls = balls;
    this.caught = caught;
    this.linkage = linkage;
    this.ballLeeway = new Leeway(balls.state.balls, balls.pace, 1);
    this.jointLeeway = new Leeway(balls.state.joints, balls.pace, 4);
  }

  find(): void {
    this.count = 0;
    this.catching = true;
    this.active = this.balls.state.balls.count > 0 && this.linkage.movingSolids.length > 0;
    if (!this.active) return;
    this.ballLeeway.markSafe();
    this.jointLeeway.markSafe();
    this.search();
  }

  /** Any ball and link that have crossed since the last call go back to where they were then. */
  undoCrossings(): void {
    if (!this.active) return;
    const { ballLeeway, jointLeeway } = this;
    if (ballLeeway.isExceeded() || jointLeeway.isExceeded()) this.search();
    this.ahead = 0;
    for (let pass = 0, at = this.nextCrossing(0); at >= 0; pass++, at = this.nextCrossing(0)) {
      if (pass === MOST_PASSES) {
        this.balls.state.overloaded = true;
        for (at = 0; at < 4 * this.count; at += 4) this.putBack(at);
        break;
      }
      for (; at >= 0; at = this.nextCrossing(at + 4)) this.putBack(at);
    }
    ballLeeway.markSafe();
    jointLeeway.markSafe();
  }

  /** Checks the moves that were made after the substeps. */
  finish(): void {
    this.catching = false;
    this.undoCrossings();
  }

  /**
   * The place in `pairs` of the next link that has swept over its ball, or −1. It has if the ring of
   * its corners goes round the ball.
   */
  protected nextCrossing(start: number): number {
    const { pairs, corners, ahead } = this;
    const { safeX, safeY } = this.ballLeeway;
    const { safeX: wasX, safeY: wasY } = this.jointLeeway;
    const { x, y, vx, vy } = this.balls.state.balls.columns;
    const { x: jointX, y: jointY } = this.balls.state.joints.columns;
    for (let at = start; at < 4 * this.count; at += 4) {
      const i = pairs[at],
        a = pairs[at + 2],
        b = pairs[at + 3];
      const toX = x[i] + vx[i] * ahead,
        toY = y[i] + vy[i] * ahead;
      const y0 = (corners[1] = wasY[a] - safeY[i]),
        y1 = (corners[3] = wasY[b] - safeY[i]),
        y2 = (corners[5] = jointY[b] - toY),
        y3 = (corners[7] = jointY[a] - toY);
      if (Math.min(y0, y1, y2, y3) > 1e-6 || Math.max(y0, y1, y2, y3) < -1e-6) continue;
      corners[0] = wasX[a] - safeX[i];
      corners[2] = wasX[b] - safeX[i];
      corners[4] = jointX[b] - toX;
      corners[6] = jointX[a] - toX;
      if (ringsOrigin(corners)) return at;
    }
    return -1;
  }

  private putBack(at: number): void {
    const { pairs } = this;
    const { vx, vy } = this.balls.state.balls.columns;
    // One that is kept waiting must not go on gathering speed.
    if (this.ballLeeway.putBack(pairs[at]) && this.catching) {
      vx[pairs[at]] /= 2;
      vy[pairs[at]] /= 2;
    }
    for (let end = at + 2; end < at + 4; end++)
      if (this.jointLeeway.putBack(pairs[end])) this.linkage.halt(pairs[end]);
  }

  private search(): void {
    const { grid, caught } = this;
    const { state } = this.balls;
    const { from, to } = state.links.columns;
    const { radius } = state.balls.columns;
    const { movingSolids } = this.linkage;
    const ballBoxes = this.ballLeeway.renew(),
      jointBoxes = this.jointLeeway.renew();
    const boxes = grid.reserve(movingSolids.length);
    for (let at = 0; at < 4 * movingSolids.length; at++) {
      const link = movingSolids[at >> 2];
      const a = jointBoxes[4 * (from[link] | 0) + (at & 3)],
        b = jointBoxes[4 * (to[link] | 0) + (at & 3)];
      boxes[at] = at & 2 ? Math.max(a, b) : Math.min(a, b);
    }
    grid.build(2);
    const grouped = state.balls.extras.length > 0 && state.links.extras.length > 0;
    this.count = 0;
    for (let i = 0, work = 0; i < state.balls.count; i++) {
      if (work > MOST_WORK_PER_STEP) {
        state.overloaded = true;
        return;
      }
      if (caught.flags[i] & GUEST) continue;
      for (let side = 0; side < 4; side++)
        grid.probe[side] = ballBoxes[4 * i + side] + (side & 2 ? radius[i] : -radius[i]);
      const found = grid.query();
      work += (grid.looked + found) * state.settings.substeps;
      this.pairs = withRoom(this.pairs, 4 * (this.count + found));
      for (let k = 0; k < found; k++) {
        const link = movingSolids[grid.found[k]];
        if (grouped && passThrough(state.balls.extras[i], state.links.extras[link])) continue;
        const at = 4 * this.count++;
        this.pairs[at] = i;
        this.pairs[at + 1] = link;
        this.pairs[at + 2] = from[link];
        this.pairs[at + 3] = to[link];
        if (this.catching) caught.add(i);
      }
    }
  }
}
