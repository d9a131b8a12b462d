// The sandbox's run: a World, and the recent past that the overlays and plots show.
import type { Input } from '../kit/define/input.ts';
import type { Impact } from '../kit/draw/effects.ts';
import { vec, type Vec2 } from '../physics/math/vector.ts';
import type { Scene } from '../physics/scene/types.ts';
import { toWorld } from '../physics/world/storage/frames.ts';
import { totalsOf } from '../physics/world/totals.ts';
import { World } from '../physics/world/world.ts';

/** The kinds that have a velocity. */
export const MOVERS = ['balls', 'joints', 'bodies'] as const;
export const DT = 1 / 60;
export const PLOT_SECONDS = 10;
export const HIT_SECONDS = 0.5;
const STEPS_PER_SAMPLE = 2;
const TRAIL_SAMPLES = 45;
const MOST_TRAILS = 40;
const MOST_HITS = 120;

export interface TableState {
  world: World;
  steps: number;
  /** Time, kinetic energy, total energy, and momentum across and down. */
  samples: Float64Array[];
  /** The positions of the first few of each kind of mover. */
  trails: Float32Array[];
  hits: Impact[];
  held: string[];
}

function sample(state: TableState): void {
  const { world, samples, trails } = state;
  const { kinetic, energy, momentum } = totalsOf(world);
  if (
    samples.push(Float64Array.of(state.steps * DT, kinetic, energy, momentum.x, momentum.y)) >
    PLOT_SECONDS / DT / STEPS_PER_SAMPLE
  )
    samples.shift();
  const few = MOVERS.flatMap((kind) => [...world.positions(kind).subarray(0, 2 * MOST_TRAILS)]);
  if (trails.push(Float32Array.from(few)) > TRAIL_SAMPLES) trails.shift();
}

export function startTable(scene: Scene): TableState {
  const state: TableState = {
    world: new World(scene),
    steps: 0,
    samples: [],
    trails: [],
    hits: [],
    held: [],
  };
  sample(state);
  return state;
}

/** A grip is named for what it holds, as in "balls 3". A body's adds the point in its own frame. */
export function gripName(kind: string, index: number, point?: Vec2): string {
  return [kind, index, ...(point ? [point.x, point.y] : [])].join(' ');
}

export function stepTable(state: TableState, { grips }: Input): void {
  const { world } = state;
  if (state.held.some((name) => !grips[name])) {
    world.release();
    state.held = [];
  }
  for (const [name, target] of Object.entries(grips)) {
    const [kind, ...numbers] = name.split(' ');
    const [index, x, y] = numbers.map(Number);
    const takesHold = kind === 'bodies' && !state.held.includes(name);
    const at = takesHold ? toWorld(world.table('bodies'), index, vec(x, y)) : undefined;
    if (target) world.drag(kind as (typeof MOVERS)[number], index, target, at);
  }
  state.held = Object.keys(grips);
  world.step(DT);
  const time = ++state.steps * DT;
  const fresh = world.hits
    .slice(0, MOST_HITS)
    .map(({ point, normal }) => ({ at: point, normal, time }));
  state.hits = [...state.hits.filter((hit) => time - hit.time < HIT_SECONDS), ...fresh].slice(
    -MOST_HITS,
  );
  if (state.steps % STEPS_PER_SAMPLE === 0) sample(state);
}
