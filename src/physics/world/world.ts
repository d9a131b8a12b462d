import { checkScene, RELATIONS } from '../scene/check-scene.ts';
import type { Format } from '../scene/format.ts';
import { FORMAT } from '../scene/full-format.ts';
import type { Relations } from '../scene/relations.ts';
import type { FullItems, FullScene, ItemKind, Scene } from '../scene/types.ts';
import { BasicWorld } from './basic-world.ts';
import { readHinge, writeHinge } from './storage/hinges.ts';
import { readMemory, writeMemory } from './storage/memory.ts';

/** Runs a scene. An item is known by its index in its list, or by its id. */
export class World extends BasicWorld {
  override toScene(): FullScene {
    const memory = readMemory(this.state);
    return { ...super.toScene(), ...(memory && { memory }) };
  }

  /** @internal */
  protected override get format(): Format {
    return FORMAT;
  }

  /** @internal */
  protected override get relations(): Relations {
    return RELATIONS;
  }

  /** @internal */
  protected override makeEmpty(scene: Scene): World {
    return new World(scene);
  }

  /** @internal */
  protected override checkScene(scene: Scene): FullScene {
    return checkScene(scene);
  }

  /** @internal */
  protected override fill(scene: FullScene): void {
    super.fill(scene);
    if (scene.memory) writeMemory(this.state, scene.memory);
  }

  /** @internal */
  protected override read<K extends ItemKind>(kind: K, index: number): FullItems[K] {
    return kind === 'hinges'
      ? (readHinge(this.state, index) as FullItems[K])
      : super.read(kind, index);
  }

  /** @internal */
  protected override write<K extends ItemKind>(kind: K, index: number, item: FullItems[K]): void {
    if (kind === 'hinges') writeHinge(this.state, index, item as FullItems['hinges']);
    else super.write(kind, index, item);
  }
}
