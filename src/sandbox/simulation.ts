// The sandbox's run: a World, and the recent past that the overlays and plots show.
import type { Input } from '../kit/define/input.ts';
import type { Impact } from '../kit/draw/effects.ts';
import type { Scene } from '../physics/scene/types.ts';
import { totalsOf } from '../physics/world/totals.ts';
import { World } from '../physics/world/world.ts';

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
  /** The positions of the first few balls and joints. */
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
  const few = (kind: 'balls' | 'joints'): Float64Array =>
    world.positions(kind).subarray(0, 2 * MOST_TRAILS);
  if (trails.push(Float32Array.of(...few('balls'), ...few('joints'))) > TRAIL_SAMPLES)
    trails.shift();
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

/** A grip is named for what it holds, as in "balls 3". */
export function stepTable(state: TableState, { grips }: Input): void {
  const { world } = state;
  if (state.held.some((name) => !grips[name])) world.release();
  state.held = Object.keys(grips);
  for (const [name, target] of Object.entries(grips)) {
    const [kind, index] = name.split(' ');
    if (target) world.drag(kind as 'balls' | 'joints', Number(index), target);
  }
  world.step(DT);
  const time = ++state.steps * DT;
  const fresh = world.contacts
    .slice(0, MOST_HITS)
    .map(({ point, normal }) => ({ at: point, normal, time }));
  state.hits = [...state.hits.filter((hit) => time - hit.time < HIT_SECONDS), ...fresh].slice(
    -MOST_HITS,
  );
  if (state.steps % STEPS_PER_SAMPLE === 0) sample(state);
}
