import { outlinesOfBody } from '../kit/draw/world-bodies.ts';
import { count } from '../kit/text/format.ts';
import { distanceToSegment } from '../physics/geometry/segment.ts';
import type { Vec2 } from '../physics/math/vector.ts';
import { containsPoint, distanceToEdges } from '../physics/rigid/contains.ts';
import { ITEM_KINDS } from '../physics/scene/full-format.ts';
import type { FullItems, FullScene, ItemKind } from '../physics/scene/types.ts';
import { FREE } from '../physics/world/state.ts';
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
  bodies: 'body',
  hinges: 'hinge',
};

/** A scene leaves out its lists of bodies and hinges while they are empty. */
export function itemsOf<K extends ItemKind>(scene: FullScene, kind: K): readonly FullItems[K][] {
  return (scene[kind] ?? []) as FullItems[K][];
}

/** As in "2 balls, 1 peg". */
export function contentsOf(amountOf: (kind: ItemKind) => number): string {
  return ITEM_KINDS.filter(amountOf)
    .map((kind) => count(amountOf(kind), ITEM_NAMES[kind], kind === 'bodies' ? kind : undefined))
    .join(', ');
}

/** An item as a capsule, most often of no length. A body is only its origin. */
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
  const at = 'at' in item ? item.at : item.position;
  return { a: at, b: at, radius: 'radius' in item ? item.radius : 0 };
}

function gapTo(world: World, item: Pick, at: Vec2): number {
  if (item.kind === 'bodies') {
    const gaps = outlinesOfBody(world, item.index).map(({ points, radius }) =>
      containsPoint(points, at) ? 0 : distanceToEdges(points, at) - radius,
    );
    return Math.max(0, Math.min(...gaps));
  }
  const { a, b, radius } = outlineOf(world, item);
  return Math.max(0, distanceToSegment(at, a, b) - radius);
}

/** The share of the slack by which an item gives way, so that small things on it can be picked. */
function deferenceOf(world: World, { kind, index }: Pick): number {
  const { columns } = world.table(kind);
  if ('sensor' in columns && columns.sensor[index]) return 0.7;
  if ('motion' in columns) return columns.motion[index] === FREE ? 0.45 : 0.5;
  if (kind === 'hinges') return -0.15;
  return kind === 'links' || kind === 'segments' ? 0.4 : 0;
}

/**
 * The nearest item within `slack` of a point. A joint wins over the links that meet at it, a hinge
 * over its bodies, and a body over those that it is drawn on top of.
 */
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
      const item = { kind, index };
      const gap = gapTo(world, item, at) + slack * deferenceOf(world, item);
      if (gap < least || (gap === least && kind === 'bodies')) [best, least] = [item, gap];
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
