// Crowds of scattered balls, and the tests that a grid needs to find their touching pairs.
import { gridPairs } from '../../physics/collision/neighbours.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import { scatter } from './field.ts';

const CELLS_EACH = 2;
/** The crowd that a fixed room was built for. */
const BUILT_FOR = 200;

export type Room = 'grows' | 'fixed';

/** Lengths are in diameters, so a cell is 1 wide. */
export function crowdIn(room: Room, n: number): { side: number; centres: Vec2[] } {
  const side = Math.sqrt(CELLS_EACH * (room === 'grows' ? n : BUILT_FOR));
  return { side, centres: scatter(n, { width: side, height: side }) };
}

export function gridTests(room: Room, n: number): number {
  return gridPairs(crowdIn(room, n).centres, 1).tests;
}

export const CROWDS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

/** `gridTests` for each of the crowds. Counting them afresh would stall the page. */
export const GRID_TESTS: Readonly<Record<Room, readonly number[]>> = {
  grows: [14, 30, 86, 177, 361, 1057, 2121, 4325, 10920, 22106],
  fixed: [0, 3, 18, 86, 361, 2609, 10326, 41977, 264423, 1055085],
};
