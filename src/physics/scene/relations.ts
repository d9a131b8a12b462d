// What the format alone can't say: fields that depend on others.
import { distance } from '../math/vector.ts';
import { checkFields, checkObject, refuse } from './check.ts';
import { SCENE_VERSION, type Format } from './format.ts';
import type { FullItems, FullScene, ItemKind } from './types.ts';

/** The other items, whether they are in a scene or in a world. */
export interface Lists {
  count(kind: ItemKind): number;
  indexOf(kind: ItemKind, id: string): number;
  get(kind: 'joints', index: number): FullItems['joints'];
}

/** Each checks one item, and fills in what follows from the others. */
export type Relations = {
  readonly [K in ItemKind]?: (item: FullItems[K], place: string, lists: Lists) => void;
};

/** The index that `reference` stands for. */
export function resolve(
  reference: number | string,
  kind: ItemKind,
  place: string,
  lists: Lists,
): number {
  if (typeof reference === 'string') {
    const index = lists.indexOf(kind, reference);
    if (index < 0)
      refuse(place, `is ${JSON.stringify(reference)}, but none of the ${kind} has that id`);
    return index;
  }
  const count = lists.count(kind);
  if (reference < count) return reference;
  const known = count ? `the ${kind} are numbered 0 to ${count - 1}` : `there are no ${kind}`;
  return refuse(place, `is ${reference}, but ${known}`);
}

export function tieString(ball: FullItems['balls'], place: string): void {
  if (ball.hangsFrom) ball.stringLength ??= distance(ball.position, ball.hangsFrom);
  else if (ball.stringLength !== undefined) refuse(`${place}.stringLength`, 'needs hangsFrom');
}

export const BASIC_RELATIONS: Relations = {
  links(link, place, lists) {
    link.from = resolve(link.from, 'joints', `${place}.from`, lists);
    link.to = resolve(link.to, 'joints', `${place}.to`, lists);
    if (link.from === link.to) refuse(place, `joins joint ${link.to} to itself`);
    link.length ??= distance(
      lists.get('joints', link.from).position,
      lists.get('joints', link.to).position,
    );
  },
  balls(ball, place) {
    tieString(ball, place);
    if (ball.braking) refuse(`${place}.braking`, 'needs a World, not a BasicWorld');
  },
};

export function relate<K extends ItemKind>(
  relations: Relations,
  kind: K,
  index: number,
  item: FullItems[K],
  lists: Lists,
): void {
  const place = `${kind}[${index}]`;
  const owner = item.id === undefined ? -1 : lists.indexOf(kind, item.id);
  if (owner >= 0 && owner !== index)
    refuse(`${place}.id`, `is ${JSON.stringify(item.id)}, which ${kind}[${owner}] already has`);
  relations[kind]?.(item, place, lists);
}

/** Checks a whole scene, and fills in its defaults. Ids in `from` and `to` become indexes. */
export function checkSceneAs(format: Format, relations: Relations, value: unknown): FullScene {
  const given = { ...checkObject(value, '') };
  const { version } = given;
  // First, since a newer file may well have fields that this version doesn't know.
  if (Number.isInteger(version) && Number(version) > SCENE_VERSION) {
    refuse(
      'version',
      `is ${version}, which is newer than this Carom reads (${SCENE_VERSION}): update Carom`,
    );
  }
  // Editors use this field to find the JSON Schema.
  if (typeof given.$schema === 'string') delete given.$schema;
  const scene = checkFields(given, format.scene, '') as unknown as FullScene;
  const indexes = new Map<string, number>();
  const lists: Lists = {
    count: (kind) => scene[kind]?.length ?? 0,
    indexOf: (kind, id) => indexes.get(`${kind} ${id}`) ?? -1,
    get: (kind, index) => scene[kind][index],
  };
  // The format lists joints before links, and bodies before hinges.
  for (const kind of Object.keys(format.items) as ItemKind[]) {
    scene[kind]?.forEach((item, index) => {
      relate(relations, kind, index, item, lists);
      if (item.id !== undefined) indexes.set(`${kind} ${item.id}`, index);
    });
  }
  return scene;
}
