// The reader's hand in a World: a grip for fingers and keys, or a mouse pressed anywhere.
import type { Input } from '../../kit/index.ts';
import {
  advance,
  distance,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../../physics/math/vector.ts';
import type { BasicWorld } from '../../physics/world/basic-world.ts';

export const DT = 1 / 60;
/** How near a press must be to take hold. */
const REACH = 45;
const RESTING_SPEED = 4;
const RESTING_STEPS = 40;

export interface Toy {
  world: BasicWorld;
  held: number | null;
  /** The steps for which nothing has moved. */
  still: number;
}

export function jointAt(world: BasicWorld, joint: number): Vec2 {
  const { x, y } = world.table('joints').columns;
  return vec(x[joint], y[joint]);
}

function nearestFreeJoint(world: BasicWorld, to: Vec2): number | null {
  const { count, columns } = world.table('joints');
  let [nearest, least]: [number | null, number] = [null, REACH];
  for (let joint = 0; joint < count; joint++) {
    const away = distance(jointAt(world, joint), to);
    if (away < least && !columns.pinned[joint]) [nearest, least] = [joint, away];
  }
  return nearest;
}

/** Takes hold or lets go, and returns where the held joint is wanted. */
export function takeHold(toy: Toy, input: Input, grips: Record<string, number>): Vec2 | undefined {
  const name = Object.keys(grips).find((grip) => input.grips[grip]);
  const mouse = input.pointers.find(({ down, touch }) => down && !touch);
  const held = name ? grips[name] : mouse ? (toy.held ?? nearestFreeJoint(toy.world, mouse)) : null;
  if (held !== toy.held) toy.world.release();
  toy.held = held;
  return name ? input.grips[name] : mouse;
}

/** As far from `from` towards `to` as `most` allows. */
export function towards(from: Vec2, to: Vec2, most: number): Vec2 {
  return advance(from, normalize(subtract(to, from)), Math.min(most, distance(from, to)));
}

/** A hand covers only part of the way in each step, which smooths a jerky pointer. */
export function pull({ world, held }: Toy, target: Vec2, fastest: number): void {
  if (held === null) return;
  const from = jointAt(world, held);
  world.drag(
    'joints',
    held,
    towards(from, target, Math.min(fastest * DT, 0.4 * distance(from, target))),
  );
}

function isMoving(world: BasicWorld): boolean {
  const { count, columns } = world.table('joints');
  for (let joint = 0; joint < count; joint++)
    if (Math.abs(columns.vx[joint]) + Math.abs(columns.vy[joint]) > RESTING_SPEED) return true;
  return false;
}

export function stepToy(toy: Toy): void {
  toy.world.step(DT);
  toy.still = isMoving(toy.world) || toy.held !== null ? 0 : toy.still + 1;
}

export const atRest = ({ still }: Toy): boolean => still >= RESTING_STEPS;
