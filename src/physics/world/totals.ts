import { distance, vec, type Vec2 } from '../math/vector.ts';
import type { BasicWorld } from './basic-world.ts';
import { FREE } from './state.ts';
import { shapesOf } from './storage/body-shapes.ts';
import { toWorld } from './storage/frames.ts';

export interface Totals {
  /** Of spin too. */
  readonly kinetic: number;
  /** Gravity's, from the floor if there are walls and from the origin if not. */
  readonly potential: number;
  /** Stored in stretched and squeezed links. */
  readonly elastic: number;
  readonly energy: number;
  readonly momentum: Vec2;
}

/** The energy and momentum of everything that a force can move. */
export function totalsOf(world: BasicWorld): Totals {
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
  const include = (mass: number, x: number, y: number, vx: number, vy: number): void => {
    kinetic += (mass * (vx * vx + vy * vy)) / 2;
    potential += mass * (gravity.x * (floor.x - x) + gravity.y * (floor.y - y));
    momentumX += mass * vx;
    momentumY += mass * vy;
  };
  for (const { count, columns } of [balls, joints]) {
    const { x, y, vx, vy, mass } = columns;
    const pinned = 'pinned' in columns ? columns.pinned : null;
    for (let i = 0; i < count; i++) if (!pinned?.[i]) include(mass[i], x[i], y[i], vx[i], vy[i]);
  }
  const bodies = world.table('bodies');
  for (let i = 0; i < bodies.count; i++) {
    const { vx, vy, spin, mass, motion } = bodies.columns;
    if (motion[i] !== FREE) continue;
    const { center, inertia } = shapesOf(bodies, i);
    const { x, y } = toWorld(bodies, i, center);
    include(mass[i], x, y, vx[i], vy[i]);
    kinetic += (mass[i] * inertia * spin[i] * spin[i]) / 2;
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
