// Crowds of scattered balls, and the tests that a grid needs to find their touching pairs.
import { gridPairs } from '../../physics/neighbours.ts';
import type { Vec2 } from '../../physics/vector.ts';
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

const counted = new Map<string, number>();

export function gridTests(room: Room, n: number): number {
  const tests = counted.get(room + n) ?? gridPairs(crowdIn(room, n).centres, 1).tests;
  counted.set(room + n, tests);
  return tests;
}
