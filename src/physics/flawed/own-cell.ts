import { candidatesNear, type Grid } from '../collision/neighbours.ts';
import { distance, type Vec2 } from '../math/vector.ts';

/** Opens only the cell that holds p, so it misses across borders. */
export function nearInOwnCell(
  points: readonly Vec2[],
  grid: Grid,
  p: Vec2,
  reach: number,
): number[] {
  return candidatesNear(grid, p, 0).filter(
    (i) => distance(points[i], p) <= reach,
  );
}
