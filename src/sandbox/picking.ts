import { distanceToSegment } from '../physics/geometry/segment.ts';
import type { Vec2 } from '../physics/math/vector.ts';
import { ITEM_KINDS } from '../physics/scene/format.ts';
import type { ItemKind } from '../physics/scene/types.ts';
import type { World } from '../physics/world/world.ts';

export interface Pick {
  readonly kind: ItemKind;
  readonly index: number;
}

export const ITEM_NAMES: Record<ItemKind, string> = {
  balls: 'ball',
  segments: 'band',
  pegs: 'peg',
  joints: 'joint',
  links: 'link',
};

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
  kinds: readonly ItemKind[] = ITEM_KINDS,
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
