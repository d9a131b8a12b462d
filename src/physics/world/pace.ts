import { power } from '../math/power.ts';
import type { FullSettings } from '../scene/types.ts';
import { ANY_FRACTION } from './any-fraction.ts';

/** The timing of the step being taken. */
export class Pace {
  dt = ANY_FRACTION;
  substep = ANY_FRACTION;
  /** The share of velocity that damping leaves after a step, and after a substep. */
  keep = ANY_FRACTION;
  keepEach = ANY_FRACTION;
  gravityX = ANY_FRACTION;
  gravityY = ANY_FRACTION;
  /** Bodies that close more slowly than this rest on each other and don't bounce. */
  restingSpeed = ANY_FRACTION;
  /** About the speed that gravity adds in a substep. */
  fall = ANY_FRACTION;

  /** Works out the rest from `dt`. Call when it or the settings have changed. */
  load({ gravity, damping, substeps }: FullSettings): void {
    const pull = Math.abs(gravity.x) + Math.abs(gravity.y);
    this.substep = this.dt / substeps;
    this.keep = damping > 0 ? power(1 - damping, this.dt) : 1;
    this.keepEach = damping > 0 ? power(1 - damping, this.substep) : 1;
    this.gravityX = gravity.x;
    this.gravityY = gravity.y;
    this.restingSpeed = 2 * pull * this.dt + 1e-9;
    this.fall = pull * this.substep;
  }
}
