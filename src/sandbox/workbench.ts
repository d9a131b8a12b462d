// The sandbox's document: the scene that a run starts from, its undo history, and the tools in hand.
import type { Camera } from '../kit/define/figure.ts';
import { openingOf, type Run } from '../kit/run/run.ts';
import { roundTo } from '../kit/text/format.ts';
import { clamp } from '../physics/math/scalar.ts';
import { advance, subtract, vec, type Vec2 } from '../physics/math/vector.ts';
import { checkScene } from '../physics/scene/check.ts';
import type { FullScene, Scene } from '../physics/scene/types.ts';
import { World } from '../physics/world/world.ts';
import type { Pick } from './picking.ts';

export const TOOLS = {
  select: 'Select',
  throw: 'Throw',
  ball: 'Ball',
  peg: 'Peg',
  band: 'Band',
  joint: 'Joint',
  link: 'Link',
  rope: 'Rope',
  cloth: 'Cloth',
  pin: 'Pin',
  erase: 'Erase',
};
export type Tool = keyof typeof TOOLS;

export const TABLE_VIEW = { x: 0, y: 0, width: 860, height: 520 };
export const NARROW_TABLE_VIEW = { x: 0, y: 0, width: 840, height: 700 };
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
  scene: FullScene;
  past: FullScene[] = [];
  future: FullScene[] = [];
  tool: Tool = 'select';
  snap = false;
  selection: Pick | null = null;
  /** Where the pointer or the keyboard's cursor is. */
  cursor: Vec2 | null = null;
  byKeyboard = false;
  /** The first point of a tool that takes two. */
  anchor: Vec2 | null = null;
  camera: Required<Camera> = { center: vec(400, 240), zoom: 1 };
  /** What new balls and links are made of. */
  material = { restitution: 0.8, compliance: 0.00005 };
  run: Run | null = null;
  onEdit: () => void = () => {};

  constructor(scene: Scene) {
    this.scene = checkScene(scene);
    this.fit();
  }

  /** The world at the moment that is showing. */
  get world(): World {
    return (
      (this.run?.settle().player?.playback.state as { world: World } | undefined)?.world ??
      new World(this.scene)
    );
  }

  /** The moment that is showing, as a scene to start from. */
  get present(): FullScene {
    return this.run?.player?.step ? tidied(this.world.toScene()) : this.scene;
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
    this.selection = this.anchor = null;
    this.run?.player?.pause();
    this.show(checked);
    this.fit();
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

  /** Keeps `about` where it is on the screen. */
  zoomBy(factor: number, about = this.camera.center): void {
    const { center, zoom } = this.camera;
    const next = clamp(zoom * factor, 1e-4, 50);
    this.camera = { center: advance(about, subtract(center, about), zoom / next), zoom: next };
  }

  fit(): void {
    const { bounds, balls, pegs, joints, segments } = this.scene;
    const items = [
      ...[...balls, ...pegs, ...joints].map(({ position }) => position),
      ...segments.flatMap(({ a, b }) => [a, b]),
    ];
    const points = bounds
      ? [vec(0, 0), vec(bounds.width, bounds.height)]
      : [vec(0, 0), vec(800, 480), ...items];
    const extreme = (most: typeof Math.max): Vec2 =>
      points.reduce((a, b) => vec(most(a.x, b.x), most(a.y, b.y)));
    const size = subtract(extreme(Math.max), extreme(Math.min));
    this.camera = { center: advance(extreme(Math.min), size, 0.5), zoom: 1 };
    this.zoomBy(Math.min(800 / size.x, 480 / size.y));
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
    this.selection = this.anchor = null;
    this.run?.player?.pause();
    this.show(scene);
  }

  private show(scene: FullScene): void {
    this.scene = scene;
    const { run } = this;
    const playing = run?.player?.playing;
    run?.open(openingOf(run.figure, run.params));
    if (playing) run?.player?.resume();
    this.onEdit();
  }
}
