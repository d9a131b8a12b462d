import { sameValue } from '../../kit/define/values.ts';
import { vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import type { BasicWorld } from '../../physics/world/basic-world.ts';
import { followerAt, type Follower } from './camera.ts';
import { placesIn, worldOf, type Crossing } from './crossing.ts';
import { emptyDesign, type Design } from './design.ts';
import { LEVELS } from './levels.ts';
import { planToBuild, planToRemove, type Plan } from './plan.ts';
import { readDesign, readWork, writeDesign, type Work } from './text.ts';

const MOST_UNDOS = 200;

export type Noise = 'build' | 'remove' | 'refuse' | 'snap' | 'splash' | 'win';

interface Site {
  phase: 'title' | 'levels' | 'building' | 'testing' | 'won' | 'lost' | 'review';
  design: Design;
  /** The design as it stands while it is being built. Only a live level steps it. */
  world: BasicWorld;
  /** Earlier and later designs, as text. */
  undo: string[];
  redo: string[];
  /** The design came from a link, so changes to it aren't saved over the player's own. */
  visiting: boolean;
  chosen: number | null;
  crossing: Crossing | null;
  /** Copies of the crossing from shortly before its first break, the older first. */
  earlier: Crossing[];
  /** The first break and last step of the crossing that was lost. */
  wreck: Pick<Crossing, 'firstBreak' | 'step'> | null;
  removing: boolean;
  cursor: Follower;
  trail: Vec2[];
  camera: Follower;
}

export interface State extends Site {
  work: Work;
  time: number;
  /** Where the pointer last was in the frame, and what the player last steered with. */
  frame: Vec2;
  steering: 'keys' | 'mouse' | 'finger';
  /** The pointer that is down, and whether pressing it is what chose a joint. */
  press: { id: number; chose: boolean } | null;
  noises: Noise[];
}

export function siteFor(design: Design): Site {
  return {
    phase: 'building',
    design,
    world: worldOf(design),
    undo: [],
    redo: [],
    visiting: false,
    chosen: null,
    crossing: null,
    earlier: [],
    wreck: null,
    removing: false,
    cursor: followerAt(vec(40, 0)),
    trail: [],
    camera: followerAt(vec(60, 0)),
  };
}

export function ownDesign({ designs }: Work, level: number): Design {
  return readDesign(designs[level] ?? '') ?? emptyDesign(level);
}

export function newGame(saved: string, shared: string): State {
  const work = readWork(saved) ?? { level: 0, won: 0, designs: LEVELS.map(() => '') };
  const visited = readDesign(shared);
  return {
    ...siteFor(visited ?? ownDesign(work, work.level)),
    phase: 'title',
    visiting: !!visited,
    work,
    time: 0,
    frame: ZERO,
    steering: 'keys',
    press: null,
    noises: [],
  };
}

export function planOf({ design, world, cursor, chosen, removing }: State): Plan {
  return (removing ? planToRemove : planToBuild)(design, placesIn(world), cursor.target, chosen);
}

export function save({ design, work, visiting }: State): void {
  if (visiting) return;
  work.level = design.level;
  work.designs[design.level] = design.links.length > 0 ? writeDesign(design) : '';
}

/** Joints that are in both designs stay where they have sagged to, and keep moving. */
function adopt(state: State, design: Design): void {
  const before: (Vec2 | null)[] = [...state.design.joints];
  const world = worldOf(design);
  design.joints.forEach((joint, index) => {
    const old = before.findIndex((other) => sameValue(other, joint));
    if (old < 0) return;
    before[old] = null;
    world.set('joints', index, state.world.get('joints', old));
  });
  Object.assign(state, { design, world, chosen: null, wreck: null });
  save(state);
}

export function edit(state: State, design: Design): void {
  state.undo = [...state.undo, writeDesign(state.design)].slice(-MOST_UNDOS);
  state.redo = [];
  state.noises.push(design.links.length > state.design.links.length ? 'build' : 'remove');
  adopt(state, design);
}

/** Undo and redo are one move, between the two stacks in opposite directions. */
export function travel(state: State, from: string[], to: string[]): void {
  const design = readDesign(from.pop() ?? '');
  if (!design) return;
  to.push(writeDesign(state.design));
  adopt(state, design);
}
