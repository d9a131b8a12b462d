// Rallies between two unsteady players, worked out a shot at a time and not a step at a time.
import { nextRandom, type Random } from '../../physics/math/random.ts';
import { RADIUS, REACH, shotFrom } from './bench.ts';
import { FACE_X } from './court.ts';

export const RALLIES = 400;
const MOST_SHOTS = 6;
const CROSSING = 2 * (FACE_X - RADIUS);
/** The typical error grows by this share of the ball's travel up and down. */
const MISJUDGEMENT = 0.05;
export const BIN = 5;

export interface Tally {
  readonly aim: number;
  /** Shares of all the rallies. The rest were still going after `MOST_SHOTS`. */
  readonly won: number;
  readonly lost: number;
  /** How often the first offset fell in each bin, from −`SPAN` upwards. */
  readonly landings: readonly number[];
}

export const SPAN = 80;

/** Bell-shaped, with a standard deviation of 1. */
function slip(random: Random): number {
  return 2 * (nextRandom(random) + nextRandom(random) + nextRandom(random)) - 3;
}

/** The player tries for `aim` on a level serve. After that, both try for the middle. */
export function playRallies(aim: number, wobble: number, seed = 1): Tally {
  const landings = new Array<number>((2 * SPAN) / BIN).fill(0);
  let [won, lost] = [0, 0];
  for (let rally = 0; rally < RALLIES; rally++) {
    // Every aim meets the same luck, so that the differences are the aim's doing.
    const random = { seed: seed * RALLIES + rally };
    let travel = 0;
    for (let shot = 0; shot < MOST_SHOTS; shot++) {
      const mine = shot % 2 === 0;
      const offset = (shot === 0 ? aim : 0) + (wobble + MISJUDGEMENT * travel) * slip(random);
      if (shot === 0 && Math.abs(offset) < SPAN) landings[Math.floor((offset + SPAN) / BIN)] += 1;
      if (Math.abs(offset) >= REACH) {
        if (mine) lost += 1;
        else won += 1;
        break;
      }
      const { x, y } = shotFrom(offset);
      travel = (CROSSING * Math.abs(y)) / x;
    }
  }
  return { aim, won: won / RALLIES, lost: lost / RALLIES, landings };
}
