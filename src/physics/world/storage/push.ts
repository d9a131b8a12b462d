import { clamp } from '../../math/scalar.ts';
import { cross, subtract, type Vec2 } from '../../math/vector.ts';
import { FASTEST } from '../../scene/format.ts';
import { FASTEST_SPIN } from '../../scene/full-format.ts';
import { FREE, type Hold, type State } from '../state.ts';
import { shapesOf } from './body-shapes.ts';
import { toWorld } from './frames.ts';

/** Δv = J / m, and for a body Δω = r × J / I. What no force can move stays as it is. */
export function push(
  state: State,
  kind: Hold['kind'],
  index: number,
  impulse: Vec2,
  at?: Vec2,
): void {
  const { joints, bodies } = state;
  if (kind === 'joints' && joints.columns.pinned[index]) return;
  if (kind === 'bodies' && bodies.columns.motion[index] !== FREE) return;
  const { vx, vy, mass } = state[kind].columns;
  vx[index] = clamp(vx[index] + impulse.x / mass[index], -FASTEST, FASTEST);
  vy[index] = clamp(vy[index] + impulse.y / mass[index], -FASTEST, FASTEST);
  if (kind !== 'bodies' || !at) return;
  const { spin } = bodies.columns;
  const { center, inertia } = shapesOf(bodies, index);
  const arm = subtract(at, toWorld(bodies, index, center));
  const gained = cross(arm, impulse) / (mass[index] * inertia);
  spin[index] = clamp(spin[index] + gained, -FASTEST_SPIN, FASTEST_SPIN);
}
