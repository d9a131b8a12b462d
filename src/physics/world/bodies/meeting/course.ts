// Contacts are found for the way that things are going. This tells when that no longer holds: after
// a bounce, or when a motor has flicked a flipper.
import { atLeast } from '../../table.ts';
import type { BodyPace } from '../body-pace.ts';
import { SPIN, VX, VY, X, Y, type Movers } from '../movers.ts';
import type { Pieces } from './pieces.ts';

/** A piece is off course once it will end this share of its size from where it was going to. */
const STRAY = 0.05;

export class Course {
  /** The velocity and spin that each piece set out with. */
  private set = new Float64Array(0);
  private end = 0;
  private readonly pieces: Pieces;
  private readonly movers: Movers;
  private readonly pace: BodyPace;

  constructor(pieces: Pieces, movers: Movers, pace: BodyPace) {
    this.pieces = pieces;
    this.movers = movers;
    this.pace = pace;
  }

  /** For the pieces of bodies and balls, which end at this row. */
  note(end: number): void {
    const { numbers: m } = this.movers;
    const { mover } = this.pieces.columns;
    const set = (this.set = atLeast(this.set, 3 * end));
    this.end = end;
    for (let row = this.pieces.surfacesEnd; row < end; row++) {
      const at = mover[row] | 0;
      set[3 * row] = m[at + VX];
      set[3 * row + 1] = m[at + VY];
      set[3 * row + 2] = m[at + SPIN];
    }
  }

  hasChanged(): boolean {
    const { set } = this;
    const { numbers: m } = this.movers;
    const { mover, size, spread, middleX, middleY } = this.pieces.columns;
    const { timeLeft, gravityX, gravityY } = this.pace;
    const fall = (Math.abs(gravityX) + Math.abs(gravityY)) * timeLeft;
    for (let row = this.pieces.surfacesEnd; row < this.end; row++) {
      const at = mover[row] | 0;
      const arm =
        spread[row] + Math.abs(middleX[row] - m[at + X]) + Math.abs(middleY[row] - m[at + Y]);
      const change =
        Math.abs(m[at + VX] - set[3 * row]) +
        Math.abs(m[at + VY] - set[3 * row + 1]) +
        Math.abs(m[at + SPIN] - set[3 * row + 2]) * arm;
      if ((change - fall) * timeLeft > STRAY * size[row]) return true;
    }
    return false;
  }
}
