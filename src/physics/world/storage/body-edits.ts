// What an edit means for the bodies in a world, beyond the row that it writes.
import type { Vec2 } from '../../math/vector.ts';
import type { FullItems, ItemKind } from '../../scene/types.ts';
import { isOnAny } from '../asking/queries.ts';
import type { Hold, State } from '../state.ts';
import { shapesOf } from './body-shapes.ts';
import { toBody } from './frames.ts';

type Item = FullItems[ItemKind];

/** The fields that decide what an item is in the way of. */
const PLACING = [
  'a',
  'b',
  'position',
  'radius',
  'angle',
  'shapes',
  'motion',
  'sensor',
  'group',
  'ignores',
];

function placing(item: Item): string {
  const fields: Record<string, unknown> = { ...item };
  return JSON.stringify(PLACING.map((name) => fields[name]));
}

/** Whether the edit puts down or moves something that no force can: it might land on any sleeper. */
export function movesScenery(kind: ItemKind, item: Item, before?: Item): boolean {
  const isScenery =
    kind === 'segments' || kind === 'pegs' || ('motion' in item && item.motion !== 'free');
  return isScenery && (!before || placing(before) !== placing(item));
}

/** A hand keeps its grip for as long as it holds on, unless it names another point. */
export function holdOnBody(state: State, index: number, target: Vec2, at?: Vec2): Hold {
  const held = state.holds.find((hold) => hold.kind === 'bodies' && hold.index === index);
  if (held?.kind === 'bodies' && (!at || (at.x === held.at?.x && at.y === held.at.y)))
    return { ...held, target };
  const { outlines, center } = shapesOf(state.bodies, index);
  const point = toBody(state.bodies, index, at ?? target);
  return {
    kind: 'bodies',
    index,
    target,
    at,
    grip: at || isOnAny(outlines, point) ? point : center,
  };
}
