// A row of the sandbox's CSV.
import { num } from '../../kit/text/format.ts';
import { totalsOf } from '../../physics/world/totals.ts';
import type { World } from '../../physics/world/world.ts';
import { ITEM_NAMES } from '../picking.ts';
import { MOVERS } from '../simulation.ts';
import type { Workbench } from '../workbench.ts';

/** Movers times steps: a file of some 50 MB. */
const MOST_READINGS = 1_000_000;

/** How many balls, joints and bodies the file of this run can hold. */
export function mostMeasured({ run }: Workbench): number {
  const { head = 0, history } = run.player?.playback ?? {};
  // A run that has hardly begun is played on while it is measured, which mustn't change the answer.
  const steps = Math.max(head - (history?.first ?? 0), 600);
  return Math.floor(MOST_READINGS / steps);
}

function sharesOf(world: World, most: number): number[] {
  let left = most;
  return MOVERS.map((kind) => {
    const share = Math.min(left, world.count(kind));
    left -= share;
    return share;
  });
}

/** Which of them the file holds, in words. Empty if it holds them all. */
export function leftOut(bench: Workbench): string {
  const { world } = bench;
  const shares = sharesOf(world, mostMeasured(bench));
  const cut = MOVERS.flatMap((kind, at) =>
    shares[at] < world.count(kind)
      ? `${shares[at] ? `the first ${num(shares[at])}` : 'none'} of the ${num(world.count(kind))} ${kind}`
      : [],
  );
  return cut.length
    ? `To stay small enough to open, the file has ${cut.join(' and ')}. Its totals count them all.`
    : '';
}

export function measurementsOf(world: World, most: number): Record<string, number> {
  const { kinetic, potential, elastic, energy, momentum } = totalsOf(world);
  const row: Record<string, number> = {
    'kinetic energy (kg px²/s²)': kinetic,
    'potential energy (kg px²/s²)': potential,
    'elastic energy (kg px²/s²)': elastic,
    'total energy (kg px²/s²)': energy,
    'momentum x (kg px/s)': momentum.x,
    'momentum y (kg px/s)': momentum.y,
  };
  sharesOf(world, most).forEach((share, at) => {
    const { columns } = world.table(MOVERS[at]);
    const { x, y, vx, vy } = columns;
    for (let index = 0; index < share; index++) {
      const name = `${ITEM_NAMES[MOVERS[at]]} ${index}`;
      row[`${name} x (px)`] = x[index];
      row[`${name} y (px)`] = y[index];
      row[`${name} vx (px/s)`] = vx[index];
      row[`${name} vy (px/s)`] = vy[index];
      if (!('spin' in columns)) continue;
      row[`${name} angle (rad)`] = columns.angle[index];
      row[`${name} spin (rad/s)`] = columns.spin[index];
    }
  });
  return row;
}
