import { count } from '../kit/text/format.ts';
import { distanceToSegment } from '../physics/geometry/segment.ts';
import type { Vec2 } from '../physics/math/vector.ts';
import { BASIC_KINDS } from '../physics/scene/format.ts';
import type { BasicKind } from '../physics/scene/types.ts';
import type { World } from '../physics/world/world.ts';

export interface Pick {
  readonly kind: BasicKind;
  readonly index: number;
}

export const ITEM_NAMES: Record<BasicKind, string> = {
  balls: 'ball',
  segments: 'band',
  pegs: 'peg',
  joints: 'joint',
  links: 'link',
};

/** As in "2 balls, 1 peg". */
export function contentsOf(amountOf: (kind: BasicKind) => number): string {
  return BASIC_KINDS.filter(amountOf)
    .map((kind) => count(amountOf(kind), ITEM_NAMES[kind]))
    .join(', ');
}

/** Every item is a capsule, most of them of no length. */
export function outlineOf(
  world: World,
  { kind, index }: Pick,
): { a: Vec2; b: Vec2; radius: number } {
  if (kind === 'segments') return world.get(kind, index);
  if (kind === 'links') {
    const { from, to } = world.get(kind, index);
    return {
      a: world.get('joints', from).position,
      b: world.get('joints', to).position,
      radius: 0,
    };
  }
  const item = world.get(kind, index);
  return { a: item.position, b: item.position, radius: 'radius' in item ? item.radius : 0 };
}

/** The nearest item within `slack` of a point. A joint wins over the links that meet at it. */
export function pickAt(
  world: World,
  at: Vec2,
  slack: number,
  kinds: readonly BasicKind[] = BASIC_KINDS,
): Pick | null {
  let best: Pick | null = null;
  let least = slack;
  for (const kind of kinds) {
    for (let index = 0; index < world.count(kind); index++) {
      const { a, b, radius } = outlineOf(world, { kind, index });
      const gap = Math.max(0, distanceToSegment(at, a, b) - radius) + (a === b ? 0 : slack * 0.4);
      if (gap < least) [best, least] = [{ kind, index }, gap];
    }
  }
  return best;
}

/** A run's links are numbered anew when some break, so they are matched by their ends. */
export function sameItemIn(other: World, world: World, picked: Pick): Pick | null {
  const { kind, index } = picked;
  if (other.count(kind) === world.count(kind)) return picked;
  const { from, to, length } = world.get('links', index);
  const links = other.table('links');
  const { columns } = links;
  for (let at = 0; at < links.count; at++)
    if (columns.from[at] === from && columns.to[at] === to && columns.length[at] === length)
      return { kind, index: at };
  return null;
}
