// Which balls may meet which moving links, and the promise that no ball's centre crosses one.
import { ANY_FRACTION } from '../any-fraction.ts';
import type { Balls } from '../balls/balls.ts';
import { GUEST, type CaughtBalls } from '../balls/caught-balls.ts';
import { BoxGrid } from '../search/box-grid.ts';
import { atLeast } from '../table.ts';
import { Leeway } from './leeway.ts';
import type { Linkage } from './linkage.ts';

const MOST_WORK_PER_STEP = 10_000_000;
/** Undoing one crossing can make another. After this many passes, every pair is put back. */
const MOST_PASSES = 16;

export class NearLinks {
  protected readonly balls: Balls;
  protected readonly caught: CaughtBalls;
  protected readonly linkage: Linkage;
  /** A ball, then a link. */
  protected pairs = new Int32Array(0);
  protected count = 0;
  private readonly grid = new BoxGrid();
  private readonly ballLeeway: Leeway;
  private readonly jointLeeway: Leeway;
  /** Seen from the ball: the link's two ends as they were, and then as they are, in a ring. */
  private readonly corners = new Float64Array(8);
  /** How far ahead, in seconds, `hasCrossed` takes the ball to be. */
  protected ahead = ANY_FRACTION;
  private active = false;

  constructor(balls: Balls, caught: CaughtBalls, linkage: Linkage) {
    this.balls = balls;
    this.caught = caught;
    this.linkage = linkage;
    this.ballLeeway = new Leeway(balls.state.balls, balls.pace, 1);
    this.jointLeeway = new Leeway(balls.state.joints, balls.pace, 4);
  }

  find(): void {
    this.count = 0;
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
    const { pairs } = this;
    const { from, to } = this.balls.state.links.columns;
    for (let pass = 0, undone = true; undone && pass <= MOST_PASSES; pass++) {
      undone = false;
      for (let at = 0; at < 2 * this.count; at += 2) {
        const a = from[pairs[at + 1]] | 0,
          b = to[pairs[at + 1]] | 0;
        if (pass < MOST_PASSES && !this.hasCrossed(pairs[at], a, b)) continue;
        ballLeeway.putBack(pairs[at]);
        if (jointLeeway.putBack(a)) this.linkage.halt(a);
        if (jointLeeway.putBack(b)) this.linkage.halt(b);
        undone = true;
      }
    }
    ballLeeway.markSafe();
    jointLeeway.markSafe();
  }

  /** The link has swept over the ball if the ring of its corners goes round the ball. */
  protected hasCrossed(i: number, a: number, b: number): boolean {
    const { corners, ballLeeway, jointLeeway } = this;
    const { x, y, vx, vy } = this.balls.state.balls.columns;
    const toX = x[i] + vx[i] * this.ahead,
      toY = y[i] + vy[i] * this.ahead;
    const { x: jointX, y: jointY } = this.balls.state.joints.columns;
    corners[0] = jointLeeway.safeX[a] - ballLeeway.safeX[i];
    corners[1] = jointLeeway.safeY[a] - ballLeeway.safeY[i];
    corners[2] = jointLeeway.safeX[b] - ballLeeway.safeX[i];
    corners[3] = jointLeeway.safeY[b] - ballLeeway.safeY[i];
    corners[4] = jointX[b] - toX;
    corners[5] = jointY[b] - toY;
    corners[6] = jointX[a] - toX;
    corners[7] = jointY[a] - toY;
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
    this.count = 0;
    for (let i = 0, work = 0; i < state.balls.count && work < MOST_WORK_PER_STEP; i++) {
      if (caught.flags[i] & GUEST) continue;
      for (let side = 0; side < 4; side++)
        grid.probe[side] = ballBoxes[4 * i + side] + (side & 2 ? radius[i] : -radius[i]);
      const found = grid.query();
      work += (grid.looked + found) * state.settings.substeps;
      const { pairs } = this;
      if (pairs.length < 2 * (this.count + found))
        (this.pairs = atLeast(pairs, 2 * (this.count + found))).set(pairs);
      for (let k = 0; k < found; k++) {
        this.pairs[2 * this.count] = i;
        this.pairs[2 * this.count++ + 1] = movingSolids[grid.found[k]];
        caught.add(i);
      }
    }
  }
}
