// Turns the screen's frames into a game's fixed steps.

export const STEPS_A_SECOND = 60;
/** A device that owes more than this runs slow, and doesn't race to catch up. */
const MOST_OWED = 3;
/** A frame longer than this many steps was an interruption, and counts as one. */
const INTERRUPTION = 15;
/** The steps in a frame at 120, 60 and 30 Hz. */
const EVEN_SHARES = [0.5, 1, 2];

export class Pacer {
  private owed = 0;

  pass(seconds: number, speed = 1): void {
    const measured = seconds * STEPS_A_SECOND;
    // Clocks wobble by a millisecond. Taken at their word, they give one frame two steps and the next none.
    const even = EVEN_SHARES.find((share) => Math.abs(measured - share) < 0.1 * share);
    const steps = measured > INTERRUPTION ? 1 : (even ?? measured);
    this.owed = Math.min(MOST_OWED, this.owed + steps * speed);
  }

  /** The whole steps that are due. */
  take(): number {
    const steps = Math.floor(this.owed);
    this.owed -= steps;
    return steps;
  }
}
