// The sandbox's document: the scene that a run starts from, its undo history, and what is selected.
import type { Figure } from '../kit/define/figure.ts';
import { openingOf, Run } from '../kit/run/run.ts';
import { roundTo } from '../kit/text/format.ts';
import { vec, type Vec2 } from '../physics/math/vector.ts';
import { checkFields, checkScene } from '../physics/scene/check.ts';
import { FORMAT } from '../physics/scene/format.ts';
import type { FullScene, Scene } from '../physics/scene/types.ts';
import { World } from '../physics/world/world.ts';
import type { Pick } from './picking.ts';
import type { TableState } from './simulation.ts';

/** What new balls and links are made of. */
export interface Material {
  readonly restitution: number;
  readonly compliance: number;
}

const MADE_OF = { restitution: 'balls', compliance: 'links' } as const;
const MOST_UNDOS = 100;
/** Undo remembers fewer steps of a very large scene. */
const MOST_UNDO_ITEMS = 400_000;

const sizeOf = ({ balls, segments, pegs, joints, links }: FullScene): number =>
  balls.length + segments.length + pegs.length + joints.length + links.length;

/** A moment of a run, rounded so that it can start a scene whose link is still short. */
function tidied(scene: FullScene): FullScene {
  const round = ({ x, y }: Vec2): Vec2 => vec(roundTo(x, 0.01), roundTo(y, 0.01));
  const body = <T extends { position: Vec2; velocity: Vec2 }>(item: T): T => ({
    ...item,
    position: round(item.position),
    velocity: round(item.velocity),
  });
  return {
    ...scene,
    balls: scene.balls.map(body),
    joints: scene.joints.map(body),
    links: scene.links.map((link) => ({ ...link, length: roundTo(link.length, 0.01) })),
  };
}

export class Workbench {
  readonly run: Run;
  private start: FullScene;
  private past: FullScene[] = [];
  private future: FullScene[] = [];
  private selection: Pick | null = null;
  private stuff: Material = { restitution: 0.8, compliance: 0.00005 };

  /** The figure's simulation must start from this workbench's `scene`. */
  constructor(scene: Scene, figureOf: (bench: Workbench) => Figure) {
    this.start = checkScene(scene);
    this.run = new Run(figureOf(this));
  }

  get scene(): FullScene {
    return this.start;
  }

  /** The scene that Undo would bring back. */
  get earlier(): FullScene | undefined {
    return this.past.at(-1);
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get material(): Material {
    return this.stuff;
  }

  /** The world at the moment that is showing. */
  get world(): World {
    return (this.run.settle().player?.playback.state as TableState).world;
  }

  /** The moment that is showing, as a scene to start from. */
  get present(): FullScene {
    return this.run.player?.step ? tidied(this.world.toScene()) : this.scene;
  }

  /** The selection, unless what it named has since broken or gone. */
  selectedIn(world: World): Pick | null {
    const { selection, scene } = this;
    return selection &&
      world.count(selection.kind) === scene[selection.kind].length &&
      selection.index < world.count(selection.kind)
      ? selection
      : null;
  }

  select(picked: Pick | null): void {
    this.selection = picked;
  }

  /** Starts a new run from the present moment, changed. If `change` throws, nothing changes. */
  edit(change: (world: World) => void, { sameGesture = false } = {}): void {
    const world = new World(this.present);
    change(world);
    if (!sameGesture) this.remember();
    this.show(world.toScene());
  }

  load(scene: Scene): void {
    const checked = checkScene(scene);
    this.remember();
    this.selection = null;
    this.run.player?.pause();
    this.show(checked);
  }

  /** Takes up other work, whose history is at most the one scene before it. */
  replace(scene: Scene, earlier?: Scene): void {
    this.load(scene);
    this.past = earlier ? [checkScene(earlier)] : [];
  }

  /** For every ball or link there is, and for those to come. */
  setMaterial(name: keyof Material, value: number): void {
    const kind = MADE_OF[name];
    const changes = { [name]: value };
    checkFields(changes, { [name]: FORMAT.items[kind].fields[name] }, '');
    this.edit((world) => {
      for (let index = 0; index < world.count(kind); index++) world.set(kind, index, changes);
    });
    this.stuff = { ...this.stuff, ...changes };
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  removeSelected(): void {
    const picked = this.selectedIn(this.world);
    if (picked) this.edit((world) => world.remove(picked.kind, picked.index));
    this.selection = null;
  }

  private remember(): void {
    this.past.push(this.scene);
    this.future = [];
    while (
      this.past.length > MOST_UNDOS ||
      (this.past.length > 1 &&
        this.past.reduce((sum, scene) => sum + sizeOf(scene), 0) > MOST_UNDO_ITEMS)
    )
      this.past.shift();
  }

  private travel(from: FullScene[], to: FullScene[]): void {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.scene);
    this.selection = null;
    this.run.player?.pause();
    this.show(scene);
  }

  private show(scene: FullScene): void {
    this.start = scene;
    const { run } = this;
    const playing = run.player?.playing;
    run.open(openingOf(run.figure, run.params));
    if (playing) run.player?.resume();
  }
}
