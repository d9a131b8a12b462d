// The experiment as it was built, which every run starts from.
import { checkScene } from '../physics/scene/check-scene.ts';
import { checkFields } from '../physics/scene/check.ts';
import { BASIC_FORMAT } from '../physics/scene/format.ts';
import type { FullItems, FullScene, Scene } from '../physics/scene/types.ts';

/** What new balls and links are made of. */
export interface Material {
  readonly restitution: number;
  readonly compliance: number;
}

/** A scene, and what its file has no place for but an edit's opposite needs. */
export interface Setup {
  readonly scene: FullScene;
  readonly material: Material;
  /** The room, while its walls are switched off. */
  readonly room?: FullScene['bounds'];
  /** What a link gets when it is made breakable again. */
  readonly breakingStrain?: number;
  /** The balls that were pinned: the peg that each became, and its place among the balls. */
  readonly pinned: readonly { peg: number; index: number; ball: FullItems['balls'] }[];
}

export const MADE_OF = { restitution: 'balls', compliance: 'links' } as const;

export function setupOf(scene: Scene): Setup {
  return {
    scene: checkScene(scene),
    material: { restitution: 0.8, compliance: 0.00005 },
    pinned: [],
  };
}

export function checkMaterial(material: unknown): Material {
  const { balls, links } = BASIC_FORMAT.items;
  const rules = { restitution: balls.fields.restitution, compliance: links.fields.compliance };
  return checkFields(material, rules, '') as unknown as Material;
}

/** The value that every ball or link has, and so the next one too. Null if they differ. */
export function sharedMaterial({ scene, material }: Setup, name: keyof Material): number | null {
  const items: readonly Partial<Material>[] = scene[MADE_OF[name]];
  const value = items[0]?.[name] ?? material[name];
  return items.every((item) => item[name] === value) ? value : null;
}

export function nextMaterial(setup: Setup, name: keyof Material): number {
  return sharedMaterial(setup, name) ?? setup.material[name];
}

export function titled(setup: Setup, title: string): Setup {
  return { ...setup, scene: { ...setup.scene, title: title.slice(0, 200) } };
}

export const nameOf = ({ scene }: Setup): string => scene.title?.trim() || 'Untitled';
