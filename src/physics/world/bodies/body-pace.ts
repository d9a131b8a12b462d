import { ANY_FRACTION } from '../any-fraction.ts';

/** The timing of the body solver, which may cut a step into fewer substeps than the links do. */
export class BodyPace {
  dt = ANY_FRACTION;
  substep = ANY_FRACTION;
  /** Of the step, from when the contacts were found. */
  timeLeft = ANY_FRACTION;
  gravityX = ANY_FRACTION;
  gravityY = ANY_FRACTION;
}
