import { ANY_FRACTION } from '../../any-fraction.ts';
import { Axis } from './axis.ts';
import { TRIAL_A, type Pieces } from './pieces.ts';

const MOST_ADVANCES = 24;

/** Slides the piece in the first trial row along a line, without turning it, until it meets another. */
export class Slider extends Axis {
  slideX = ANY_FRACTION;
  slideY = ANY_FRACTION;
  /** A gap below this is a touch. */
  near = ANY_FRACTION;
  /** The share of the slide that was clear. */
  t = ANY_FRACTION;

  constructor(pieces: Pieces) {
    super(pieces);
    this.moveX = this.moveY = this.margin = 0;
  }

  /** The trial piece is left where it stopped. */
  meets(other: number): boolean {
    const { slideX, slideY } = this;
    const { corners, columns } = this.pieces;
    this.reach = Math.abs(slideX) + Math.abs(slideY) + this.near;
    this.t = 0;
    for (let turn = 0; turn < MOST_ADVANCES; turn++) {
      if (!this.find(other, TRIAL_A)) return false;
      if (this.gap <= this.near) break;
      const closing = -(slideX * this.normalX + slideY * this.normalY);
      if (!(closing * (1 - this.t) > this.gap)) return false;
      const share = this.gap / closing;
      this.t += share;
      for (let at = columns.start[TRIAL_A] | 0; at < columns.end[TRIAL_A]; at += 4) {
        corners[at] += slideX * share;
        corners[at + 1] += slideY * share;
      }
    }
    return true;
  }
}
