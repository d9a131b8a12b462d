import type { World } from './world.ts';

/** The CSV's first line. Only a world with bodies has the last two columns. */
export function bodyColumns(world: World): string {
  return `step,time,kind,index,x,y,vx,vy${world.count('bodies') > 0 ? ',angle,spin' : ''}`;
}

/** CSV, with a line for each ball, joint and body. */
export function bodyRows(world: World, step: number, time: number): string {
  // Rounded, so that three steps of 0.1 read 0.3.
  const when = `${step},${Number(time.toPrecision(12))}`;
  const blanks = world.count('bodies') > 0 ? ',,' : '';
  let rows = '';
  for (const [kind, { count, columns }] of [
    ['ball', world.table('balls')],
    ['joint', world.table('joints')],
    ['body', world.table('bodies')],
  ] as const) {
    const { x, y, vx, vy } = columns;
    for (let i = 0; i < count; i++) {
      const turn = 'spin' in columns ? `,${columns.angle[i]},${columns.spin[i]}` : blanks;
      rows += `${when},${kind},${i},${x[i]},${y[i]},${vx[i]},${vy[i]}${turn}\n`;
    }
  }
  return rows;
}
