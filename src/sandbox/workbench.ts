// The sandbox's document: the setup, its undo history, what is selected, and the run made from it.
import type { Figure } from '../kit/define/figure.ts';
import { sameValue } from '../kit/define/values.ts';
import { openingOf, Run } from '../kit/run/run.ts';
import type { Vec2 } from '../physics/math/vector.ts';
import { ITEM_KINDS } from '../physics/scene/full-format.ts';
import type { FullScene, ItemKind } from '../physics/scene/types.ts';
import { World } from '../physics/world/world.ts';
import { unitOf } from './view/camera.ts';
import { itemsOf, pickAt, sameItemIn, type Pick } from './picking.ts';
import type { Setup } from './setup.ts';
import type { TableState } from './simulation.ts';

const MOST_UNDOS = 100;
/** Undo remembers fewer steps of a very large scene. */
const MOST_UNDO_ITEMS = 400_000;

const sizeOf = ({ scene }: Setup): number =>
  ITEM_KINDS.reduce((sum, kind) => sum + itemsOf(scene, kind).length, 0) +
  itemsOf(scene, 'bodies').reduce((sum, { shapes }) => sum + shapes.length, 0);
const unitIn = ({ scene, room }: Setup): number =>
  unitOf({ ...scene, bounds: scene.bounds ?? room });

export class Workbench {
  readonly run: Run;
  private built: Setup;
  /** The setup as a world that is never stepped. */
  private still: World;
  private scale: number;
  private past: Setup[] = [];
  private future: Setup[] = [];
  private picked: Pick | null = null;

  /** The figure's simulation must start from this workbench's `scene`. Reset returns to `step`. */
  constructor(setup: Setup, figureOf: (bench: Workbench) => Figure, step = 0) {
    this.built = setup;
    this.still = new World(setup.scene);
    this.scale = unitIn(setup);
    const figure = figureOf(this);
    this.run = new Run(figure, { ...openingOf(figure), step });
  }

  get setup(): Setup {
    return this.built;
  }

  get scene(): FullScene {
    return this.built.scene;
  }

  /** The length by which the tools size what they make. */
  get unit(): number {
    return this.scale;
  }

  /** The setup that Undo would bring back. */
  get earlier(): Setup | undefined {
    return this.past.at(-1);
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The world at the moment that is showing. */
  get world(): World {
    return (this.run.player?.playback.state as TableState).world;
  }

  /** Numbered as in the setup, like every pick that a workbench gives or takes. */
  get selection(): Pick | null {
    return this.picked;
  }

  select(picked: Pick | null): void {
    this.picked = picked;
  }

  /** What the reader sees at a point. */
  itemAt(at: Vec2, slack: number, kinds?: readonly ItemKind[]): Pick | null {
    const picked = pickAt(this.world, at, slack, kinds);
    return picked && sameItemIn(this.still, this.world, picked);
  }

  /** Null for a link that has broken by then. */
  inRun(picked: Pick | null, world = this.world): Pick | null {
    return picked && sameItemIn(world, this.still, picked);
  }

  /** Starts the run again from a changed setup. If it throws, nothing changes. */
  edit(next: Setup, { sameGesture = false } = {}): void {
    if (sameValue(next, this.built)) return;
    if (sameGesture) this.show(next);
    else this.follow(next);
  }

  /** Goes on to that very setup, as one step that can be undone. */
  follow(next: Setup): void {
    const before = this.built;
    this.show(next);
    this.remember(before);
  }

  /** Takes up other work, whose history is at most the one setup before it. */
  open(setup: Setup, earlier?: Setup): void {
    this.run.player?.pause();
    this.show(setup);
    this.picked = null;
    this.scale = unitIn(setup);
    this.past = earlier ? [earlier] : [];
    this.future = [];
  }

  /** A name is no part of the experiment, so the run goes on and Undo keeps it. */
  retitle(rename: (setup: Setup) => Setup): void {
    this.built = rename(this.built);
    this.past = this.past.map(rename);
    this.future = this.future.map(rename);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private remember(setup: Setup): void {
    this.past.push(setup);
    this.future = [];
    while (
      this.past.length > MOST_UNDOS ||
      (this.past.length > 1 &&
        this.past.reduce((sum, each) => sum + sizeOf(each), 0) > MOST_UNDO_ITEMS)
    )
      this.past.shift();
  }

  private travel(from: Setup[], to: Setup[]): void {
    const setup = from.pop();
    if (!setup) return;
    to.push(this.built);
    this.run.player?.pause();
    this.show(setup);
  }

  private show(setup: Setup): void {
    const { run, scene, picked } = this;
    this.still = new World(setup.scene);
    this.built = setup;
    // Once a list has changed length, a number in it may name something else.
    if (picked && itemsOf(setup.scene, picked.kind).length !== itemsOf(scene, picked.kind).length)
      this.picked = null;
    if (setup.scene.bounds && !sameValue(setup.scene.bounds, scene.bounds))
      this.scale = unitIn(setup);
    const playing = run.player?.playing;
    run.open(openingOf(run.figure));
    if (playing) run.player?.resume();
  }
}
