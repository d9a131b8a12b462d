// Learns which World is the game's own, by watching which ones it makes and steps.
import type { World } from '../../physics/index.ts';

export class WorldFinder {
  /** The last world that the game went on stepping, or that it made and has yet to step. */
  world?: World;
  /** The class to give the game. */
  readonly World: typeof World;
  private waiting?: World;
  private readonly clones = new WeakSet<World>();
  private readonly steppedBefore = new WeakSet<World>();
  private stepped?: Set<World>;

  constructor(original: typeof World) {
    const { prototype } = original;
    this.World = new Proxy(original, {
      construct: (...made) => (this.waiting = Reflect.construct(...made) as World),
    });
    const { step, clone } = prototype;
    const { clones } = this;
    const note = (world: World): void => {
      this.stepped?.add(world);
      if (world === this.waiting) this.waiting = undefined;
    };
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
    if (lasting.length > 0) this.waiting = undefined;
    for (const world of stepped) this.steppedBefore.add(world);
    this.world = lasting.find(isOriginal) ?? lasting[0] ?? this.waiting ?? this.world;
    return lasting.length > 0;
  }
}
