import { distance, vec, type Vec2 } from '../math/vector.ts';
import type { World } from './world.ts';

export interface Totals {
  readonly kinetic: number;
  /** Gravity's, from the floor if there are walls and from the origin if not. */
  readonly potential: number;
  /** Stored in stretched and squeezed links. */
  readonly elastic: number;
  readonly energy: number;
  readonly momentum: Vec2;
}

/** The energy and momentum of everything that can move. */
export function totalsOf(world: World): Totals {
  const { gravity, bounds } = world.settings;
  const [balls, joints, links] = [
    world.table('balls'),
    world.table('joints'),
    world.table('links'),
  ];
  const floor = vec(
    gravity.x > 0 ? (bounds?.width ?? 0) : 0,
    gravity.y > 0 ? (bounds?.height ?? 0) : 0,
  );
  let [kinetic, potential, elastic, momentumX, momentumY] = [0, 0, 0, 0, 0];
  for (const { count, columns } of [balls, joints]) {
    const { x, y, vx, vy, mass } = columns;
    const pinned = 'pinned' in columns ? columns.pinned : null;
    for (let i = 0; i < count; i++) {
      if (pinned?.[i]) continue;
      kinetic += (mass[i] * (vx[i] * vx[i] + vy[i] * vy[i])) / 2;
      potential += mass[i] * (gravity.x * (floor.x - x[i]) + gravity.y * (floor.y - y[i]));
      momentumX += mass[i] * vx[i];
      momentumY += mass[i] * vy[i];
    }
  }
  const { x, y } = joints.columns;
  const { from, to, length, compliance } = links.columns;
  for (let i = 0; i < links.count; i++) {
    if (compliance[i] === 0) continue;
    const stretch = distance(vec(x[from[i]], y[from[i]]), vec(x[to[i]], y[to[i]])) - length[i];
    elastic += (stretch * stretch) / (2 * compliance[i]);
  }
  return {
    kinetic,
    potential,
    elastic,
    energy: kinetic + potential + elastic,
    momentum: vec(momentumX, momentumY),
  };
}
