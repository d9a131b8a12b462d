export interface Level {
  /** How many balloons are in the air at once. */
  readonly balloons: number;
  /** In peg spacings a second. */
  readonly speed: number;
  /** How many bands can be on the board at once. */
  readonly bands: number;
  /** The bounces that a band takes before it snaps. */
  readonly strength: number;
  /** The bounces that clear the level. */
  readonly goal: number;
  readonly news: string;
}

// prettier-ignore
const LEVELS: readonly Level[] = [
  { balloons: 1, speed: 0.65, bands: 3, strength: 3, goal: 4, news: 'One slow balloon.' },
  { balloons: 2, speed: 0.65, bands: 4, strength: 3, goal: 8, news: 'Two balloons, and a fourth band.' },
  { balloons: 2, speed: 0.9, bands: 4, strength: 3, goal: 10, news: 'The balloons are quicker.' },
  { balloons: 3, speed: 0.85, bands: 4, strength: 3, goal: 14, news: 'Three balloons.' },
  { balloons: 3, speed: 1, bands: 4, strength: 2, goal: 16, news: 'Bands now snap on their second bounce.' },
  { balloons: 4, speed: 1, bands: 4, strength: 2, goal: 20, news: 'Four balloons.' },
  { balloons: 4, speed: 1.15, bands: 3, strength: 2, goal: 22, news: 'Quicker, and back to three bands.' },
  { balloons: 5, speed: 1.2, bands: 3, strength: 2, goal: 26, news: 'Five balloons.' },
];

/** Far less than a balloon's radius a step, so that none can jump a band. */
const TOP_SPEED = 4;

/** Levels count from 1, and never run out. */
export function levelOf(number: number): Level {
  const beyond = number - LEVELS.length;
  if (beyond <= 0) return LEVELS[number - 1];
  const last = LEVELS[LEVELS.length - 1];
  const speed = Math.min(TOP_SPEED, last.speed + 0.2 * beyond);
  return { ...last, speed, goal: last.goal + 2 * beyond, news: 'Quicker still.' };
}
