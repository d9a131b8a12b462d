// A row of the sandbox's CSV.
import { num } from '../../kit/text/format.ts';
import { totalsOf } from '../../physics/world/totals.ts';
import type { World } from '../../physics/world/world.ts';
import { ITEM_NAMES } from '../picking.ts';
import type { Workbench } from '../workbench.ts';

const MOVERS = ['balls', 'joints'] as const;
/** Movers times steps: a file of some 50 MB. */
const MOST_READINGS = 1_000_000;

/** How many balls and joints the file of this run can hold. */
export function mostMeasured({ run }: Workbench): number {
  const { head = 0, history } = run.player?.playback ?? {};
  // A run that has hardly begun is played on while it is measured, which mustn't change the answer.
  const steps = Math.max(head - (history?.first ?? 0), 600);
  return Math.floor(MOST_READINGS / steps);
}

function sharesOf(world: World, most: number): number[] {
  const balls = Math.min(most, world.count('balls'));
  return [balls, Math.min(most - balls, world.count('joints'))];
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
    const { x, y, vx, vy } = world.table(MOVERS[at]).columns;
    for (let index = 0; index < share; index++) {
      const name = `${ITEM_NAMES[MOVERS[at]]} ${index}`;
      row[`${name} x (px)`] = x[index];
      row[`${name} y (px)`] = y[index];
      row[`${name} vx (px/s)`] = vx[index];
      row[`${name} vy (px/s)`] = vy[index];
    }
  });
  return row;
}
