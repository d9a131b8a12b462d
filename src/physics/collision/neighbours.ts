import { distance, vec, type Vec2 } from '../math/vector.ts';

/** What a search found, and how many distances it measured. */
export interface Search<Found> {
  readonly found: Found[];
  readonly tests: number;
}

type Pair = readonly [number, number];

/** Square cells of one size, each with a list of indexes. */
export interface Grid {
  readonly size: number;
  readonly cells: Map<string, number[]>;
}

/** The points within reach of p, found by testing them all. */
export function scanNear(
  points: readonly Vec2[],
  p: Vec2,
  reach: number,
): Search<number> {
  const found: number[] = [];
  for (const [i, point] of points.entries()) {
    if (distance(point, p) <= reach) found.push(i);
  }
  return { found, tests: points.length };
}

/** The column and row of the cell that holds p. */
export function cellOf(p: Vec2, size: number): Vec2 {
  return vec(Math.floor(p.x / size), Math.floor(p.y / size));
}

function fileInGrid(grid: Grid, p: Vec2, index: number): void {
  const { x, y } = cellOf(p, grid.size);
  const list = grid.cells.get(`${x},${y}`);
  if (list) list.push(index);
  else grid.cells.set(`${x},${y}`, [index]);
}

export function gridOf(points: readonly Vec2[], size: number): Grid {
  const grid: Grid = { size, cells: new Map() };
  points.forEach((point, i) => fileInGrid(grid, point, i));
  return grid;
}

/** The corner cells of the block that covers a circle. */
export function cellsAround(
  p: Vec2,
  reach: number,
  size: number,
): { first: Vec2; last: Vec2 } {
  return {
    first: cellOf(vec(p.x - reach, p.y - reach), size),
    last: cellOf(vec(p.x + reach, p.y + reach), size),
  };
}

/** Everything filed in that block: it might be within reach. */
export function candidatesNear(
  grid: Grid,
  p: Vec2,
  reach: number,
): number[] {
  const { first, last } = cellsAround(p, reach, grid.size);
  const candidates: number[] = [];
  for (let y = first.y; y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++) {
      const list = grid.cells.get(`${x},${y}`) ?? [];
      for (const i of list) candidates.push(i);
    }
  }
  return candidates;
}

/** The points within reach of p, testing only the candidates. */
export function gridNear(
  points: readonly Vec2[],
  grid: Grid,
  p: Vec2,
  reach: number,
): Search<number> {
  const candidates = candidatesNear(grid, p, reach);
  const found = candidates.filter(
    (i) => distance(points[i], p) <= reach,
  );
  return { found, tests: candidates.length };
}

/** How many different pairs can be made from n things. */
export function pairsAmong(n: number): number {
  return (n * (n - 1)) / 2;
}

/** Every pair within reach of each other, by testing them all. */
export function scanPairs(
  points: readonly Vec2[],
  reach: number,
): Search<Pair> {
  const found: Pair[] = [];
  let tests = 0;
  for (const [i, p] of points.entries()) {
    for (let j = 0; j < i; j++) {
      tests++;
      if (distance(points[j], p) <= reach) found.push([j, i]);
    }
  }
  return { found, tests };
}

/** Every pair within reach of each other. The reach is above 0. */
export function gridPairs(
  points: readonly Vec2[],
  reach: number,
): Search<Pair> {
  const grid: Grid = { size: reach, cells: new Map() };
  const found: Pair[] = [];
  let tests = 0;
  for (const [i, p] of points.entries()) {
    for (const j of candidatesNear(grid, p, reach)) {
      tests++;
      if (distance(points[j], p) <= reach) found.push([j, i]);
    }
    fileInGrid(grid, p, i);
  }
  return { found, tests };
}
