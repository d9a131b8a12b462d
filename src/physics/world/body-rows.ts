import type { World } from './world.ts';

export const BODY_COLUMNS = 'step,time,kind,index,x,y,vx,vy';

/** CSV, with a line for each ball and each joint. */
export function bodyRows(world: World, step: number, time: number): string {
  // Rounded, so that three steps of 0.1 read 0.3.
  const when = `${step},${Number(time.toPrecision(12))}`;
  let rows = '';
  for (const [kind, { count, columns }] of [
    ['ball', world.table('balls')],
    ['joint', world.table('joints')],
  ] as const) {
    const { x, y, vx, vy } = columns;
    for (let i = 0; i < count; i++)
      rows += `${when},${kind},${i},${x[i]},${y[i]},${vx[i]},${vy[i]}\n`;
  }
  return rows;
}
