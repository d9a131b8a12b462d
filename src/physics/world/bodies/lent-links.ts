// To the body solver a solid link is a rod with all its mass at its two joints. The joints stay with
// the linkage: before each pass a rod is read from them, and afterwards they are given its change.
import { indexOfKey, keyOf, LINK } from '../keys.ts';
import type { Linkage } from '../links/linkage.ts';
import type { Pace } from '../pace.ts';
import type { State } from '../state.ts';
import { atLeast, Table } from '../table.ts';
import type { Pieces } from './meeting/pieces.ts';
import {
  BUSY,
  MOVED_X,
  MOVED_Y,
  PER_INERTIA,
  PER_MASS,
  ROLE,
  SPIN,
  STILL,
  TURNED,
  VX,
  VY,
  X,
  Y,
  type Movers,
} from './movers.ts';
import type { Contacts } from './solving/contacts.ts';

export class LentLinks {
  /** The row of the first link among the pieces. */
  first = 0;
  /** Whether any solid link can move, so that bodies must keep in step with the linkage. */
  moving = false;
  /** The links that are in a contact. */
  private readonly rods = new Table([
    'mover',
    'a',
    'b',
    // Where the centre of mass is, from 0 at `a` to 1 at `b`.
    'share',
    'alongX',
    'alongY',
    // How many rods its joints' mass is shared among.
    'split',
    // As last read.
    'vx',
    'vy',
    'spin',
  ]);
  private rodsAtJoint = new Int32Array(0);
  private taken = new Int32Array(0);
  private readonly state: State;
  private readonly linkage: Linkage;
  private readonly movers: Movers;
  private readonly pieces: Pieces;
  private readonly pace: Pace;

  constructor(state: State, linkage: Linkage, movers: Movers, pieces: Pieces, pace: Pace) {
    this.state = state;
    this.linkage = linkage;
    this.movers = movers;
    this.pieces = pieces;
    this.pace = pace;
  }

  load(): void {
    const { pieces, movers } = this;
    const { numbers: m } = movers;
    const { inverseMass } = this.linkage;
    const { count, columns, extras } = this.state.links;
    const { x, y } = this.state.joints.columns;
    this.first = pieces.count;
    this.moving = false;
    for (let link = 0; link < count; link++) {
      if (!columns.solid[link]) continue;
      const a = columns.from[link] | 0,
        b = columns.to[link] | 0;
      const at = movers.add();
      pieces.fromX = x[a];
      pieces.fromY = y[a];
      pieces.toX = x[b];
      pieces.toY = y[b];
      const row = pieces.addLine(
        keyOf(LINK, link, 0),
        at,
        link < extras.length ? extras[link] : undefined,
      );
      this.rods.count = 0;
      this.addRod(row);
      const { share, alongX, alongY } = this.rods.columns;
      const give = inverseMass[a] + inverseMass[b];
      const lengthSquared = alongX[0] * alongX[0] + alongY[0] * alongY[0];
      m[at + X] = x[a] + alongX[0] * share[0];
      m[at + Y] = y[a] + alongY[0] * share[0];
      m[at + PER_MASS] = inverseMass[b] * share[0];
      m[at + PER_INERTIA] = lengthSquared > 1e-12 ? give / lengthSquared : 0;
      this.read(true);
      const lively = give > 0 || m[at + VX] !== 0 || m[at + VY] !== 0 || m[at + SPIN] !== 0;
      m[at + ROLE] = lively ? BUSY : STILL;
      this.moving ||= lively;
    }
    this.rods.count = 0;
  }

  /** Rods that share a joint each take a part of its mass, or together they would overdo it. */
  choose({ rows, count }: Contacts): void {
    if (!this.moving) return;
    const { numbers: m } = this.movers;
    const taken = (this.taken = atLeast(this.taken, this.pieces.count)).fill(0);
    const rodsAtJoint = (this.rodsAtJoint = atLeast(this.rodsAtJoint, this.state.joints.count));
    rodsAtJoint.fill(0);
    for (let k = 0; k < count; k++) {
      const row = rows[2 * k + 1];
      if (row >= this.first && taken[row]++ === 0) this.addRod(row);
    }
    const { mover, a, b, split } = this.rods.columns;
    for (let rod = 0; rod < this.rods.count; rod++) {
      rodsAtJoint[a[rod]]++;
      rodsAtJoint[b[rod]]++;
    }
    for (let rod = 0; rod < this.rods.count; rod++) {
      split[rod] = Math.max(rodsAtJoint[a[rod]], rodsAtJoint[b[rod]]);
      m[mover[rod] + PER_MASS] *= split[rod];
      m[mover[rod] + PER_INERTIA] *= split[rod];
    }
  }

  /** Until the joints have `moved` in a substep, their `x` is only where they are heading. */
  read(moved: boolean): void {
    const { numbers: m } = this.movers;
    const { previousX, previousY } = this.linkage;
    const { x, y } = this.state.joints.columns;
    const { mover, a, b, share, alongX, alongY, vx, vy, spin } = this.rods.columns;
    const { substep } = this.pace;
    const nowX = moved ? x : previousX,
      nowY = moved ? y : previousY;
    for (let rod = 0; rod < this.rods.count; rod++) {
      const at = mover[rod] | 0,
        from = a[rod] | 0,
        to = b[rod] | 0;
      const fromVx = (x[from] - previousX[from]) / substep,
        fromVy = (y[from] - previousY[from]) / substep;
      const moreVx = (x[to] - previousX[to]) / substep - fromVx,
        moreVy = (y[to] - previousY[to]) / substep - fromVy;
      const spanX = nowX[to] - nowX[from],
        spanY = nowY[to] - nowY[from];
      const per = 1 / (alongX[rod] * alongX[rod] + alongY[rod] * alongY[rod] + 1e-12);
      m[at + VX] = vx[rod] = fromVx + moreVx * share[rod];
      m[at + VY] = vy[rod] = fromVy + moreVy * share[rod];
      m[at + SPIN] = spin[rod] = (alongX[rod] * moreVy - alongY[rod] * moreVx) * per;
      m[at + MOVED_X] = nowX[from] + spanX * share[rod] - m[at + X];
      m[at + MOVED_Y] = nowY[from] + spanY * share[rod] - m[at + Y];
      m[at + TURNED] = (alongX[rod] * spanY - alongY[rod] * spanX) * per;
    }
  }

  write(moved: boolean): void {
    const { numbers: m } = this.movers;
    const { x, y } = this.state.joints.columns;
    const { mover, a, b, share, alongX, alongY, split, vx, vy, spin } = this.rods.columns;
    // A joint's velocity is its last move, so it is changed at whichever end of that is not now.
    const endX = moved ? this.linkage.previousX : x,
      endY = moved ? this.linkage.previousY : y;
    for (let rod = 0; rod < this.rods.count; rod++) {
      const at = mover[rod] | 0;
      const time = ((moved ? -1 : 1) * this.pace.substep) / split[rod];
      const turn = (m[at + SPIN] - spin[rod]) * time;
      const moveX = (m[at + VX] - vx[rod]) * time,
        moveY = (m[at + VY] - vy[rod]) * time;
      endX[a[rod] | 0] += moveX + turn * alongY[rod] * share[rod];
      endY[a[rod] | 0] += moveY - turn * alongX[rod] * share[rod];
      endX[b[rod] | 0] += moveX - turn * alongY[rod] * (1 - share[rod]);
      endY[b[rod] | 0] += moveY + turn * alongX[rod] * (1 - share[rod]);
    }
  }

  private addRod(row: number): void {
    const { inverseMass } = this.linkage;
    const { x, y } = this.state.joints.columns;
    const link = indexOfKey(this.pieces.columns.key[row] | 0);
    const rod = this.rods.addRow();
    const { mover, a, b, share, alongX, alongY } = this.rods.columns;
    const from = (a[rod] = this.state.links.columns.from[link] | 0),
      to = (b[rod] = this.state.links.columns.to[link] | 0);
    const give = inverseMass[from] + inverseMass[to];
    mover[rod] = this.pieces.columns.mover[row];
    share[rod] = give > 0 ? inverseMass[from] / give : 0.5;
    alongX[rod] = x[to] - x[from];
    alongY[rod] = y[to] - y[from];
  }
}
