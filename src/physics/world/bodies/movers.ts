// Everything that the body solver pushes on, as one kind of thing: a mass that moves and turns.
// The ground is first, then each body, then the balls and links that have been lent to the solver.
import { FASTEST } from '../../scene/format.ts';
import { FASTEST_SPIN } from '../../scene/full-format.ts';
import type { BodyPace } from './body-pace.ts';
import { withRoom } from '../table.ts';

/** A mover is known by where its numbers start. These say what is where among them. */
export const VX = 0,
  VY = 1,
  SPIN = 2,
  PER_MASS = 3,
  /** Since the contacts were found. */
  MOVED_X = 4,
  MOVED_Y = 5,
  TURNED = 6,
  PER_INERTIA = 7,
  /** The centre of mass when the contacts were found. */
  X = 8,
  Y = 9,
  /** 1 if the solver applies gravity to it, and 0 if not. */
  FALLS = 10,
  ROLE = 11,
  /** As the substep began. */
  WAS_VX = 12,
  WAS_VY = 13,
  /** 1 if it has been pressed deep into something that can't move. */
  SQUEEZED = 14,
  /** Rounded up, so that the first eight stay together in memory. */
  MOVER = 16;

/** Roles, from the least lively. A quiet ball may lie on a sleeping body; what is busy wakes it. */
export const STILL = 0,
  ASLEEP = 1,
  QUIET = 2,
  AWAKE = 3,
  BUSY = 4;

export const GROUND = 0;

export function moverOfBody(body: number): number {
  return MOVER * (body + 1);
}

export function bodyOfMover(mover: number): number {
  return mover / MOVER - 1;
}

export class Movers {
  numbers = new Float64Array(MOVER);
  end = MOVER;
  private readonly pace: BodyPace;

  constructor(pace: BodyPace) {
    this.pace = pace;
  }

  /** Leaves the ground alone, with room for this many more. */
  clear(room: number): void {
    this.numbers = withRoom(this.numbers, MOVER * (room + 1)).fill(0, 0, MOVER * (room + 1));
    this.end = MOVER;
  }

  add(): number {
    return (this.end += MOVER) - MOVER;
  }

  /** Whether a push can move it. */
  yields(at: number): boolean {
    return this.numbers[at + PER_MASS] + this.numbers[at + PER_INERTIA] > 0;
  }

  accelerate(): void {
    const { numbers: m, end } = this;
    const { gravityX, gravityY, substep } = this.pace;
    for (let at = MOVER; at < end; at += MOVER) {
      m[at + WAS_VX] = m[at + VX];
      m[at + WAS_VY] = m[at + VY];
      m[at + VX] += m[at + FALLS] * gravityX * substep;
      m[at + VY] += m[at + FALLS] * gravityY * substep;
    }
  }

  /** Slows whatever is faster than a scene can say, and says whether anything was. */
  limit(): boolean {
    const { numbers: m, end } = this;
    let limited = false;
    for (let at = MOVER; at < end; at += MOVER) {
      if (Math.abs(m[at + VX]) + Math.abs(m[at + VY]) + Math.abs(m[at + SPIN]) <= FASTEST_SPIN)
        continue;
      for (let part = VX; part <= SPIN; part++) {
        const most = part === SPIN ? FASTEST_SPIN : FASTEST;
        if (Math.abs(m[at + part]) <= most) continue;
        m[at + part] = m[at + part] < 0 ? -most : most;
        limited = true;
      }
    }
    return limited;
  }

  /** What only gravity has touched moves at its mean velocity, which keeps it on its parabola. */
  move(): void {
    const { numbers: m, end } = this;
    const { gravityX, gravityY, substep } = this.pace;
    for (let at = MOVER; at < end; at += MOVER) {
      const gainX = m[at + FALLS] * gravityX * substep,
        gainY = m[at + FALLS] * gravityY * substep;
      const flying = m[at + VX] === m[at + WAS_VX] + gainX && m[at + VY] === m[at + WAS_VY] + gainY;
      m[at + MOVED_X] += (m[at + VX] - (flying ? gainX / 2 : 0)) * substep;
      m[at + MOVED_Y] += (m[at + VY] - (flying ? gainY / 2 : 0)) * substep;
      m[at + TURNED] += m[at + SPIN] * substep;
    }
  }
}
