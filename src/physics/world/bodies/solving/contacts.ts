// The contacts of a step, and a pass of the solver over them: `solveNormal` and `solveFriction` in
// numbers, held to them by a property test. A contact's two points are solved together, so that a
// box that lands flat is pushed evenly, and they share one friction.
import { ANY_FRACTION } from '../../any-fraction.ts';
import { withRoom } from '../../table.ts';
import type { BodyPace } from '../body-pace.ts';
import type { Collider } from '../meeting/collider.ts';
import type { Pieces } from '../meeting/pieces.ts';
import {
  FALLS,
  MOVED_X,
  MOVED_Y,
  PER_INERTIA,
  PER_MASS,
  SPIN,
  TURNED,
  VX,
  VY,
  X,
  Y,
  type Movers,
} from '../movers.ts';
import type { Spring } from './spring.ts';

const NORMAL_X = 0,
  NORMAL_Y = 1,
  /** r × n for each mover at each point, and r × t. */
  LEVER_A1 = 2,
  LEVER_B1 = 3,
  LEVER_A2 = 4,
  LEVER_B2 = 5,
  SLIDE_A = 6,
  SLIDE_B = 7,
  /** Before either had moved. */
  GAP_1 = 8,
  GAP_2 = 9,
  /** The speed at one point for each unit of impulse at another, and what undoes that. */
  K11 = 10,
  K12 = 11,
  K22 = 12,
  MASS_1 = 13,
  MASS_2 = 14,
  /** 0 if there is only one point. */
  PER_DETERMINANT = 15,
  SLIDE_MASS = 16,
  FRICTION = 17,
  /** The running totals of this substep. */
  IMPULSE_1 = 18,
  IMPULSE_2 = 19,
  GRIP = 20,
  FASTEST_PUSH = 21,
  BIAS_RATE = 22,
  MASS_SCALE = 23,
  CONTACT = 24;

/** Overlap is pushed out at no more than this many of the smaller piece's sizes a second. */
const PUSH_RATE = 0.5;
/** Two points that are nearly one would otherwise divide by nothing. */
const STEADYING = 1 + 1e-6;

/** Solving pushes overlap out; relaxing takes away the speed that this gave; a bounce has targets. */
export const SOLVE = 0,
  RELAX = 1,
  BOUNCE = 2;

export class Contacts {
  count = 0;
  /** Two for each contact: its pieces' rows, and their movers. */
  rows = new Int32Array(0);
  ends = new Int32Array(0);
  /** What `look` saw, and what `restore` takes. `impulse2` is −1 if there is only one point. */
  normalX = ANY_FRACTION;
  normalY = ANY_FRACTION;
  gap1 = ANY_FRACTION;
  gap2 = ANY_FRACTION;
  impulse1 = ANY_FRACTION;
  impulse2 = ANY_FRACTION;
  grip = ANY_FRACTION;
  /** How fast each point is closing. */
  closing1 = ANY_FRACTION;
  closing2 = ANY_FRACTION;
  /** How fast each point is to part in a BOUNCE. */
  target1 = ANY_FRACTION;
  target2 = ANY_FRACTION;
  private numbers = new Float64Array(0);
  private readonly pieces: Pieces;
  private readonly movers: Movers;
  private readonly pace: BodyPace;

  constructor(pieces: Pieces, movers: Movers, pace: BodyPace) {
    this.pieces = pieces;
    this.movers = movers;
    this.pace = pace;
  }

  /** Takes what the collider has just found of these two pieces. */
  add(rowA: number, rowB: number, found: Collider): void {
    const k = this.count++;
    if (CONTACT * this.count > this.numbers.length) {
      this.numbers = withRoom(this.numbers, 2 * CONTACT * this.count);
      this.rows = withRoom(this.rows, this.numbers.length / 8);
      this.ends = withRoom(this.ends, this.numbers.length / 8);
    }
    const { numbers: c, rows, ends } = this;
    const { numbers: m } = this.movers;
    const { mover, friction } = this.pieces.columns;
    const { normalX: nx, normalY: ny, when, x1, y1 } = found;
    const two = found.points === 2;
    const x2 = two ? found.x2 : x1,
      y2 = two ? found.y2 : y1;
    const at = CONTACT * k;
    const a = (ends[2 * k] = mover[rowA] | 0),
      b = (ends[2 * k + 1] = mover[rowB] | 0);
    rows[2 * k] = rowA;
    rows[2 * k + 1] = rowB;
    const fallX = (this.pace.gravityX * when * when) / 2,
      fallY = (this.pace.gravityY * when * when) / 2;
    const movedAX = m[a + VX] * when + m[a + FALLS] * fallX,
      movedAY = m[a + VY] * when + m[a + FALLS] * fallY,
      movedBX = m[b + VX] * when + m[b + FALLS] * fallX,
      movedBY = m[b + VY] * when + m[b + FALLS] * fallY;
    const ax = m[a + X] + movedAX,
      ay = m[a + Y] + movedAY,
      bx = m[b + X] + movedBX,
      by = m[b + Y] + movedBY;
    const a1 = (c[at + LEVER_A1] = (x1 - ax) * ny - (y1 - ay) * nx),
      b1 = (c[at + LEVER_B1] = (x1 - bx) * ny - (y1 - by) * nx),
      a2 = (c[at + LEVER_A2] = (x2 - ax) * ny - (y2 - ay) * nx),
      b2 = (c[at + LEVER_B2] = (x2 - bx) * ny - (y2 - by) * nx);
    c[at + SLIDE_A] = ((x1 + x2) / 2 - ax) * nx + ((y1 + y2) / 2 - ay) * ny;
    c[at + SLIDE_B] = ((x1 + x2) / 2 - bx) * nx + ((y1 + y2) / 2 - by) * ny;
    const parted = (movedBX - movedAX) * nx + (movedBY - movedAY) * ny;
    const turnedA = m[a + SPIN] * when,
      turnedB = m[b + SPIN] * when;
    c[at + GAP_1] = found.gap1 - (parted + b1 * turnedB - a1 * turnedA);
    c[at + GAP_2] = (two ? found.gap2 : found.gap1) - (parted + b2 * turnedB - a2 * turnedA);
    c[at + NORMAL_X] = nx;
    c[at + NORMAL_Y] = ny;
    c[at + PER_DETERMINANT] = two ? 1 : 0;
    c[at + FRICTION] = Math.sqrt(friction[rowA] * friction[rowB]);
    c[at + FASTEST_PUSH] = PUSH_RATE * found.size;
    c[at + IMPULSE_1] = c[at + IMPULSE_2] = c[at + GRIP] = 0;
  }

  /** Gives a contact the forces that it had before, which may have been at one point or at two. */
  restore(k: number): void {
    const { numbers: c, impulse1, impulse2 } = this;
    const at = CONTACT * k;
    if (c[at + PER_DETERMINANT] !== 0 && impulse2 >= 0) {
      c[at + IMPULSE_1] = impulse1;
      c[at + IMPULSE_2] = impulse2;
    } else {
      const deeper = c[at + GAP_2] < c[at + GAP_1] ? IMPULSE_2 : IMPULSE_1;
      c[at + deeper] = impulse1 + Math.max(0, impulse2);
    }
    c[at + GRIP] = this.grip;
  }

  /** Works out the masses, and turns forces into impulses. Links, from that row on, are stiffer. */
  prepare(usual: Spring, onLinks: Spring, linksStart: number): void {
    const { numbers: c, ends, rows, count } = this;
    const { numbers: m } = this.movers;
    const { spread } = this.pieces.columns;
    const { substep } = this.pace;
    for (let k = 0, at = 0; k < count; k++, at += CONTACT) {
      const a = ends[2 * k],
        b = ends[2 * k + 1];
      const linear = m[a + PER_MASS] + m[b + PER_MASS],
        turnA = m[a + PER_INERTIA],
        turnB = m[b + PER_INERTIA];
      const a1 = c[at + LEVER_A1],
        b1 = c[at + LEVER_B1],
        a2 = c[at + LEVER_A2],
        b2 = c[at + LEVER_B2],
        slideA = c[at + SLIDE_A],
        slideB = c[at + SLIDE_B];
      const two = c[at + PER_DETERMINANT] !== 0;
      // Beside its pin a link has next to no give, and to move it there would fling its other end.
      const half = spread[rows[2 * k + 1]];
      const least = linear > 0 ? 0 : turnB * half * half;
      const k11 = (least + linear + turnA * a1 * a1 + turnB * b1 * b1) * (two ? STEADYING : 1),
        k22 = (least + linear + turnA * a2 * a2 + turnB * b2 * b2) * STEADYING,
        k12 = linear + turnA * a1 * a2 + turnB * b1 * b2;
      c[at + K11] = k11;
      c[at + K12] = k12;
      c[at + K22] = k22;
      c[at + MASS_1] = 1 / k11;
      c[at + MASS_2] = 1 / k22;
      if (two) c[at + PER_DETERMINANT] = 1 / (k11 * k22 - k12 * k12);
      c[at + SLIDE_MASS] = 1 / (least + linear + turnA * slideA * slideA + turnB * slideB * slideB);
      c[at + IMPULSE_1] *= substep;
      c[at + IMPULSE_2] *= substep;
      c[at + GRIP] *= substep;
      const spring = rows[2 * k + 1] < linksStart ? usual : onLinks;
      c[at + BIAS_RATE] = spring.biasRate;
      c[at + MASS_SCALE] = spring.massScale;
    }
  }

  /** Applies the last substep's totals again, as a first guess at this one's. */
  warmStart(): void {
    const { numbers: c, ends, count } = this;
    const { numbers: m } = this.movers;
    for (let k = 0, at = 0; k < count; k++, at += CONTACT) {
      const first = c[at + IMPULSE_1],
        second = c[at + IMPULSE_2],
        grip = c[at + GRIP];
      if (first + second === 0 && grip === 0) continue;
      const a = ends[2 * k],
        b = ends[2 * k + 1];
      const x = (first + second) * c[at + NORMAL_X] - grip * c[at + NORMAL_Y],
        y = (first + second) * c[at + NORMAL_Y] + grip * c[at + NORMAL_X];
      m[a + VX] -= m[a + PER_MASS] * x;
      m[a + VY] -= m[a + PER_MASS] * y;
      m[a + SPIN] -=
        m[a + PER_INERTIA] *
        (first * c[at + LEVER_A1] + second * c[at + LEVER_A2] + grip * c[at + SLIDE_A]);
      m[b + VX] += m[b + PER_MASS] * x;
      m[b + VY] += m[b + PER_MASS] * y;
      m[b + SPIN] +=
        m[b + PER_INERTIA] *
        (first * c[at + LEVER_B1] + second * c[at + LEVER_B2] + grip * c[at + SLIDE_B]);
    }
  }

  /** One pass over the contacts from `first` up to `end`. */
  pass(kind: number, first: number, end: number): void {
    const { numbers: c, ends } = this;
    const { numbers: m } = this.movers;
    const perSubstep = 1 / this.pace.substep;
    const solving = kind === SOLVE,
      bouncing = kind === BOUNCE;
    for (let k = first, at = CONTACT * first; k < end; k++, at += CONTACT) {
      const a = ends[2 * k],
        b = ends[2 * k + 1];
      const nx = c[at + NORMAL_X],
        ny = c[at + NORMAL_Y],
        a1 = c[at + LEVER_A1],
        b1 = c[at + LEVER_B1],
        a2 = c[at + LEVER_A2],
        b2 = c[at + LEVER_B2];
      const turnedA = m[a + TURNED],
        turnedB = m[b + TURNED];
      const parted =
        (m[b + MOVED_X] - m[a + MOVED_X]) * nx + (m[b + MOVED_Y] - m[a + MOVED_Y]) * ny;
      const gap1 = c[at + GAP_1] + parted + b1 * turnedB - a1 * turnedA,
        gap2 = c[at + GAP_2] + parted + b2 * turnedB - a2 * turnedA;

      const old1 = c[at + IMPULSE_1],
        old2 = c[at + IMPULSE_2],
        oldGrip = c[at + GRIP];
      // What hasn't arrived is left at full speed, in case it is to bounce.
      if (kind === RELAX && old1 + old2 === 0 && gap1 > 0 && gap2 > 0) continue;

      // A gap may close within the substep, and no faster. An overlap is a soft spring.
      const rate = solving ? c[at + BIAS_RATE] : 0,
        fastest = -c[at + FASTEST_PUSH];
      let bias1 = gap1 > 0 ? gap1 * perSubstep : gap1 * rate,
        bias2 = gap2 > 0 ? gap2 * perSubstep : gap2 * rate;
      let scale = solving && (gap1 < 0 || gap2 < 0) ? c[at + MASS_SCALE] : 1;
      // Past the fastest push it gives less in the same proportion, so it stays as stiff.
      if (bias1 < fastest || bias2 < fastest) {
        const share = fastest / Math.min(bias1, bias2);
        if (bias1 < 0) bias1 *= share;
        if (bias2 < 0) bias2 *= share;
        scale = 1 - (1 - scale) * share;
      }
      if (bouncing) {
        bias1 = -this.target1;
        bias2 = -this.target2;
      }

      const dvx = m[b + VX] - m[a + VX],
        dvy = m[b + VY] - m[a + VY];
      const parting = dvx * nx + dvy * ny;
      let spinA = m[a + SPIN],
        spinB = m[b + SPIN];
      const k12 = c[at + K12];
      // How much too fast each point would close with no impulse at all.
      const need1 = c[at + K11] * old1 + k12 * old2 - (parting + b1 * spinB - a1 * spinA + bias1);
      const perDeterminant = c[at + PER_DETERMINANT];
      let total1 = need1 > 0 ? need1 * c[at + MASS_1] : 0,
        total2 = 0;
      if (perDeterminant !== 0) {
        const need2 = k12 * old1 + c[at + K22] * old2 - (parting + b2 * spinB - a2 * spinA + bias2);
        // If the first point can't do it alone, either both push or only the second does.
        if (need2 > k12 * total1) {
          total1 = (c[at + K22] * need1 - k12 * need2) * perDeterminant;
          total2 = (c[at + K11] * need2 - k12 * need1) * perDeterminant;
          if (total1 < 0 || total2 < 0) {
            total1 = 0;
            total2 = need2 > 0 ? need2 * c[at + MASS_2] : 0;
          }
        }
      }
      if (total1 + total2 + old1 + old2 === 0 && oldGrip === 0) continue;
      c[at + IMPULSE_1] = total1 *= scale;
      c[at + IMPULSE_2] = total2 *= scale;
      const more1 = total1 - old1,
        more2 = total2 - old2;
      const turnA = m[a + PER_INERTIA],
        turnB = m[b + PER_INERTIA];
      spinA -= turnA * (a1 * more1 + a2 * more2);
      spinB += turnB * (b1 * more1 + b2 * more2);

      const slideA = c[at + SLIDE_A],
        slideB = c[at + SLIDE_B];
      const sliding = dvy * nx - dvx * ny + slideB * spinB - slideA * spinA;
      const most = c[at + FRICTION] * (total1 + total2);
      let grip = oldGrip - sliding * c[at + SLIDE_MASS];
      if (grip > most) grip = most;
      if (grip < -most) grip = -most;
      c[at + GRIP] = grip;
      const moreGrip = grip - oldGrip;

      const x = (more1 + more2) * nx - moreGrip * ny,
        y = (more1 + more2) * ny + moreGrip * nx;
      const giveA = m[a + PER_MASS],
        giveB = m[b + PER_MASS];
      m[a + VX] -= giveA * x;
      m[a + VY] -= giveA * y;
      m[a + SPIN] = spinA - turnA * slideA * moreGrip;
      m[b + VX] += giveB * x;
      m[b + VY] += giveB * y;
      m[b + SPIN] = spinB + turnB * slideB * moreGrip;
    }
  }

  /** Reads a contact's running totals into the fields. */
  lookAtImpulses(k: number): void {
    const { numbers: c } = this;
    const at = CONTACT * k;
    this.impulse1 = c[at + IMPULSE_1];
    this.impulse2 = c[at + PER_DETERMINANT] === 0 ? -1 : c[at + IMPULSE_2];
    this.grip = c[at + GRIP];
  }

  /** Reads all of a contact into the fields. */
  look(k: number): void {
    const { numbers: c } = this;
    const { numbers: m } = this.movers;
    const at = CONTACT * k,
      a = this.ends[2 * k],
      b = this.ends[2 * k + 1];
    const nx = (this.normalX = c[at + NORMAL_X]),
      ny = (this.normalY = c[at + NORMAL_Y]);
    const parted = (m[b + MOVED_X] - m[a + MOVED_X]) * nx + (m[b + MOVED_Y] - m[a + MOVED_Y]) * ny;
    const closing = (m[a + VX] - m[b + VX]) * nx + (m[a + VY] - m[b + VY]) * ny;
    const a1 = c[at + LEVER_A1],
      b1 = c[at + LEVER_B1],
      a2 = c[at + LEVER_A2],
      b2 = c[at + LEVER_B2];
    this.gap1 = c[at + GAP_1] + parted + b1 * m[b + TURNED] - a1 * m[a + TURNED];
    this.gap2 = c[at + GAP_2] + parted + b2 * m[b + TURNED] - a2 * m[a + TURNED];
    this.closing1 = closing + a1 * m[a + SPIN] - b1 * m[b + SPIN];
    this.closing2 = closing + a2 * m[a + SPIN] - b2 * m[b + SPIN];
    this.lookAtImpulses(k);
  }

  /** A bounce is over at once, so it is neither added to the totals nor kept as a first guess. */
  bounce(k: number): void {
    this.forget(k);
    this.pass(BOUNCE, k, k + 1);
    this.forget(k);
  }

  forget(k: number): void {
    const { numbers: c } = this;
    c[CONTACT * k + IMPULSE_1] = c[CONTACT * k + IMPULSE_2] = c[CONTACT * k + GRIP] = 0;
  }
}
