import { lerp } from './scalar.ts';

/** A seeded generator. It is plain data, so it rewinds with a state. */
export interface Random {
  seed: number;
}

/** The next number in [0, 1): a counter, scrambled. */
export function nextRandom(random: Random): number {
  random.seed = (random.seed + 0x9e3779b9) | 0;
  let bits = random.seed;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}

export function randomBetween(
  random: Random,
  low: number,
  high: number,
): number {
  return lerp(low, high, nextRandom(random));
}

/** A whole number from `low` to `high`, both included. */
export function randomInteger(
  random: Random,
  low: number,
  high: number,
): number {
  return Math.floor(randomBetween(random, low, high + 1));
}

export function randomItem<T>(random: Random, items: readonly T[]): T {
  return items[randomInteger(random, 0, items.length - 1)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInteger(random, 0, last);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
