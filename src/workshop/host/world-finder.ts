// Learns which World is the game's own, by watching which ones it steps.
import type { World } from '../../physics/index.ts';

export class WorldFinder {
  /** The last world that the game went on stepping. */
  world?: World;
  private readonly clones = new WeakSet<World>();
  private readonly steppedBefore = new WeakSet<World>();
  private stepped?: Set<World>;

  constructor({ prototype }: typeof World) {
    const { step, clone } = prototype;
    const { clones } = this;
    const note = (world: World): unknown => this.stepped?.add(world);
    prototype.step = function (dt) {
      note(this);
      step.call(this, dt);
    };
    prototype.clone = function () {
      const copy = clone.call(this);
      clones.add(copy);
      return copy;
    };
  }

  /**
   * Runs one update, and says whether it stepped the game's world. A preview is thrown away, while
   * the game's world is stepped again in a later update, even if it began as a clone.
   */
  watch(update: () => void): boolean {
    const stepped = (this.stepped = new Set<World>());
    update();
    this.stepped = undefined;
    const isOriginal = (world: World): boolean => !this.clones.has(world);
    const lasting = [...stepped].filter(
      (world) => this.steppedBefore.has(world) || (!this.world && isOriginal(world)),
    );
    for (const world of stepped) this.steppedBefore.add(world);
    this.world = lasting.find(isOriginal) ?? lasting[0] ?? this.world;
    return lasting.length > 0;
  }
}
