// Where two pieces touch, or are about to. A fast pair is looked at as it will be when it meets, so
// that nothing bounces off the air beside a corner.
import { ANY_FRACTION } from '../../any-fraction.ts';
import type { BodyPace } from '../body-pace.ts';
import { FALLS, SPIN, VX, VY, X, Y, type Movers } from '../movers.ts';
import { Axis, NO_EDGE } from './axis.ts';
import { TRIAL_A, TRIAL_B, type Pieces } from './pieces.ts';

/** Pieces nearer than this share of the smaller one's size are in contact. */
export const MARGIN = 0.02;
/** In a crowd, a pair that won't bounce is taken as it lies, unless it is about to move by this share. */
const SWIFT = 0.25;
const MOST_ADVANCES = 24;

export class Collider extends Axis {
  crowded = false;
  /** How long from now they are as described here. */
  when = ANY_FRACTION;
  size = ANY_FRACTION;
  restitution = ANY_FRACTION;
  /** The fastest that any of their points can be closing. */
  closing = ANY_FRACTION;
  /** One point or two, in order along the tangent (−normalY, normalX). */
  points = 1;
  x1 = ANY_FRACTION;
  y1 = ANY_FRACTION;
  gap1 = ANY_FRACTION;
  x2 = ANY_FRACTION;
  y2 = ANY_FRACTION;
  gap2 = ANY_FRACTION;
  /** The second's mean velocity seen from the first, and the most that turning can add to it. */
  private vx = ANY_FRACTION;
  private vy = ANY_FRACTION;
  private swing = ANY_FRACTION;
  private readonly movers: Movers;
  private readonly pace: BodyPace;

  constructor(pieces: Pieces, movers: Movers, pace: BodyPace) {
    super(pieces);
    this.movers = movers;
    this.pace = pace;
  }

  /** Whether they may touch in the time that is left of the step. */
  meet(a: number, b: number): boolean {
    const { numbers: m } = this.movers;
    const { mover, size, spread, middleX, middleY, restitution, insists } = this.pieces.columns;
    const { dt, timeLeft, gravityX, gravityY } = this.pace;
    const moverA = mover[a] | 0,
      moverB = mover[b] | 0;
    const small = spread[a] < spread[b] ? a : b;
    const spinA = m[moverA + SPIN],
      spinB = m[moverB + SPIN];
    const x = middleX[small],
      y = middleY[small];
    const vx =
      m[moverB + VX] - spinB * (y - m[moverB + Y]) - (m[moverA + VX] - spinA * (y - m[moverA + Y]));
    const vy =
      m[moverB + VY] + spinB * (x - m[moverB + X]) - (m[moverA + VY] + spinA * (x - m[moverA + X]));
    const fall = ((m[moverB + FALLS] - m[moverA + FALLS]) * timeLeft) / 2;
    // Past the end of the step, or a seam that is reached just as it ends would catch.
    this.moveX = 2 * vx * dt;
    this.moveY = 2 * vy * dt;
    this.vx = vx + gravityX * fall;
    this.vy = vy + gravityY * fall;
    const speed = Math.sqrt(this.vx * this.vx + this.vy * this.vy);
    // Seen from a large piece that turns, even a straight path is bent.
    const bend =
      spread[a] + spread[b] > 0 ? Math.min(1, Math.abs(small === a ? spinB : spinA) * timeLeft) : 0;
    this.swing = Math.abs(spinB - spinA) * spread[small] + 2 * bend * speed;
    const travel = (speed + this.swing) * timeLeft;
    this.size = Math.min(size[a], size[b]);
    this.margin = MARGIN * this.size;
    this.reach = this.margin + travel;
    this.when = 0;
    if (!this.find(a, b)) return false;
    this.closing = this.swing - (this.vx * this.normalX + this.vy * this.normalY);
    if (this.gap > this.margin + Math.max(0, this.closing) * timeLeft) return false;

    const bounce = insists[a] ? restitution[a] : restitution[b];
    const lower = Math.min(restitution[a], restitution[b]);
    this.restitution = insists[a] || insists[b] ? bounce : lower === Infinity ? 0 : lower;
    const careful = !this.crowded || this.restitution > 0 || travel > SWIFT * this.size;
    if (careful && this.gap > this.margin) {
      if (!this.advance(a, b)) return false;
      this.findPoints(TRIAL_A, TRIAL_B);
    } else this.findPoints(a, b);
    return true;
  }

  /** Conservative advancement: goes on by as long as the gap must last, until there is none. */
  private advance(a: number, b: number): boolean {
    for (let turn = 0; turn < MOST_ADVANCES && this.gap > this.margin / 16; turn++) {
      const closing = this.swing - (this.vx * this.normalX + this.vy * this.normalY);
      if (!(this.gap < closing * (this.pace.timeLeft - this.when)))
        return turn > 0 && this.gap < this.margin;
      this.when += this.gap / closing;
      this.foresee(TRIAL_A, a);
      this.foresee(TRIAL_B, b);
      if (!this.find(TRIAL_A, TRIAL_B)) return false;
    }
    return true;
  }

  private foresee(trial: number, row: number): void {
    const { pieces, when } = this;
    const { numbers: m } = this.movers;
    const at = pieces.columns.mover[row] | 0;
    const fall = (m[at + FALLS] * when) / 2;
    pieces.fromX = m[at + X];
    pieces.fromY = m[at + Y];
    pieces.toX = m[at + X] + (m[at + VX] + this.pace.gravityX * fall) * when;
    pieces.toY = m[at + Y] + (m[at + VY] + this.pace.gravityY * fall) * when;
    pieces.turn.angle = m[at + SPIN] * when;
    pieces.turn.work();
    pieces.tryMoved(trial, row);
  }

  private findPoints(a: number, b: number): void {
    if (this.edge !== NO_EDGE) return this.flipped ? this.clip(b, a) : this.clip(a, b);
    const { corners, columns } = this.pieces;
    const out = columns.radius[a] + this.gap / 2;
    this.points = 1;
    this.x1 = corners[this.corner] + this.normalX * out;
    this.y1 = corners[this.corner + 1] + this.normalY * out;
    this.gap1 = this.gap;
  }

  /** Cuts the other's most nearly facing edge to the length of the owner's. */
  private clip(owner: number, other: number): void {
    const { edge, flipped, margin } = this;
    const { corners } = this.pieces;
    const { start, end, radius } = this.pieces.columns;
    const x = corners[edge],
      y = corners[edge + 1],
      nx = corners[edge + 2],
      ny = corners[edge + 3];
    const edgeEnd = edge + 4 < end[owner] ? edge + 4 : start[owner] | 0;
    const length = nx * (corners[edgeEnd + 1] - y) - ny * (corners[edgeEnd] - x);
    const first = start[other] | 0,
      last = end[other] | 0;
    let far = first;
    for (let at = first, least = Infinity; at < last; at += 4) {
      const facing = nx * corners[at + 2] + ny * corners[at + 3];
      if (!(facing < least)) continue;
      least = facing;
      far = at;
    }
    const near = far + 4 < last ? far + 4 : first;
    // Each end of that edge, measured along the owner's edge and out from it.
    const nearAlong = nx * (corners[near + 1] - y) - ny * (corners[near] - x),
      farAlong = nx * (corners[far + 1] - y) - ny * (corners[far] - x);
    let from = nearAlong,
      to = farAlong,
      fromOut = nx * (corners[near] - x) + ny * (corners[near + 1] - y),
      toOut = nx * (corners[far] - x) + ny * (corners[far + 1] - y);
    if (farAlong - nearAlong > margin / 4) {
      const slope = (toOut - fromOut) / (farAlong - nearAlong);
      from = Math.min(Math.max(nearAlong, 0), farAlong);
      to = Math.max(Math.min(farAlong, length), nearAlong);
      fromOut += slope * (from - nearAlong);
      toOut += slope * (to - farAlong);
    }
    // An axis that was chosen for sliding along may show an overlap that isn't there.
    const radii =
      radius[owner] +
      radius[other] -
      (this.gap < 0 && this.widest > 0 ? this.widest - this.gap : 0);
    const single = to - from < margin / 4 || Math.max(fromOut, toOut) - radii > this.reach;
    const swap = single ? toOut < fromOut : flipped;
    const along1 = swap ? to : from,
      along2 = swap ? from : to;
    this.points = single ? 1 : 2;
    this.gap1 = (swap ? toOut : fromOut) - radii;
    this.gap2 = (swap ? fromOut : toOut) - radii;
    const out1 = radius[owner] + this.gap1 / 2,
      out2 = radius[owner] + this.gap2 / 2;
    this.x1 = x - ny * along1 + nx * out1;
    this.y1 = y + nx * along1 + ny * out1;
    this.x2 = x - ny * along2 + nx * out2;
    this.y2 = y + nx * along2 + ny * out2;
  }
}
