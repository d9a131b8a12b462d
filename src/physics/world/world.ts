import type { Vec2 } from '../math/vector.ts';
import { checkFields, checkScene, relate, SceneError } from '../scene/check.ts';
import { FORMAT, ITEM_KINDS, SCENE_VERSION } from '../scene/format.ts';
import type {
  FullItems,
  FullScene,
  FullSettings,
  ItemKind,
  Scene,
  SceneItems,
  SceneSettings,
} from '../scene/types.ts';
import {
  emptyTables,
  readItem,
  TARGETS,
  writeItem,
  type Break,
  type Hold,
  type ReadonlyTables,
  type State,
} from './state.ts';
import { NO_BREAKS, Stepper } from './stepper.ts';

export const SHORTEST_STEP = 1e-6;
export const LONGEST_STEP = 1;
const TABLES = ['balls', 'segments', 'pegs', 'joints', 'links', 'hits'] as const;

/** A ball's hit on something. A ball that only rests or rolls isn't reported. */
export interface Contact {
  readonly ball: number;
  readonly kind: 'wall' | 'segment' | 'peg' | 'ball' | 'link';
  /** Which one it hit. Walls are numbered left, right, top, bottom. */
  readonly index: number;
  readonly point: Vec2;
  /** Length 1, pointing at the ball. */
  readonly normal: Vec2;
  /** How fast the two were closing. */
  readonly speed: number;
}

/** Runs a scene. Items are known by their index in its lists. */
export class World {
  private state: State;
  private readonly title?: string;
  private working?: Stepper;

  constructor(scene: Scene) {
    const { version, title, balls, segments, pegs, joints, links, ...settings } = checkScene(scene);
    const items = { version, balls, segments, pegs, joints, links };
    this.title = title;
    this.state = { ...emptyTables(), settings, holds: [], breaks: NO_BREAKS };
    for (const kind of ITEM_KINDS) {
      this.state[kind].resize(items[kind].length);
      items[kind].forEach((item, index) => writeItem(this.state, kind, index, item));
    }
  }

  /** Moves everything on by `dt` seconds. */
  step(dt: number): void {
    if (typeof dt !== 'number' || !(dt === 0 || (dt >= SHORTEST_STEP && dt <= LONGEST_STEP))) {
      throw new RangeError(
        `dt must be from ${SHORTEST_STEP} to ${LONGEST_STEP} seconds, not ${dt}`,
      );
    }
    this.state.hits.count = 0;
    this.state.breaks = NO_BREAKS;
    if (dt === 0) return;
    const { stepper } = this;
    stepper.linkageChanged ||= stepper.pace.dt !== dt;
    stepper.pace.dt = dt;
    stepper.step();
  }

  /** The world as it stands. A new world made from this goes on exactly as this one would. */
  toScene(): FullScene {
    const items = ITEM_KINDS.map((kind) => [
      kind,
      Array.from({ length: this.count(kind) }, (_, index) => this.get(kind, index)),
    ]);
    return {
      version: SCENE_VERSION,
      ...(this.title !== undefined && { title: this.title }),
      ...this.settings,
      ...Object.fromEntries(items),
    };
  }

  toJSON(): FullScene {
    return this.toScene();
  }

  /** An exact copy, far faster than going through a scene. */
  clone(): World {
    const copy = new World({ version: SCENE_VERSION, title: this.title });
    copy.state = {
      ...this.state,
      ...Object.fromEntries(TABLES.map((name) => [name, this.state[name].clone()])),
    };
    return copy;
  }

  /** About how much memory a clone takes. */
  get byteLength(): number {
    return TABLES.reduce((sum, name) => sum + this.state[name].byteLength, 0);
  }

  get settings(): FullSettings {
    return this.checkSettings({});
  }

  /** Changes gravity, the walls and so on. `bounds: undefined` takes the walls away. */
  configure(changes: SceneSettings): void {
    this.state.settings = this.checkSettings(changes);
    this.changed('segments');
    this.changed('links');
  }

  count(kind: ItemKind): number {
    if (!ITEM_KINDS.includes(kind))
      throw new RangeError(`"${kind}" isn’t one of ${ITEM_KINDS.join(', ')}`);
    return this.state[kind].count;
  }

  get<K extends ItemKind>(kind: K, index: number): FullItems[K] {
    return readItem(this.state, kind, this.existing(kind, index));
  }

  /** Returns the new item's index. */
  add<K extends ItemKind>(kind: K, item: SceneItems[K]): number {
    const index = this.count(kind);
    if (index >= FORMAT.items[kind].most)
      throw new SceneError(`${kind} already has its limit of ${index} items`);
    this.write(kind, index, item);
    return index;
  }

  set<K extends ItemKind>(kind: K, index: number, changes: Partial<SceneItems[K]>): void {
    this.write(kind, index, { ...this.get(kind, index), ...changes });
  }

  /** Later items move up one place, as in an array. A joint takes its links with it. */
  remove(kind: ItemKind, index: number): void {
    const { state } = this;
    this.existing(kind, index);
    state[kind].removeWhere((row) => row === index);
    state.holds = state.holds
      .filter((hold) => hold.kind !== kind || hold.index !== index)
      .map((hold) =>
        hold.kind === kind && hold.index > index ? { ...hold, index: hold.index - 1 } : hold,
      );
    if (kind === 'joints') {
      const { from, to } = state.links.columns;
      state.links.removeWhere((link) => from[link] === index || to[link] === index);
      for (const ends of [from, to])
        ends.forEach((joint, link) => (ends[link] -= Number(joint > index)));
    }
    this.changed(kind);
  }

  /** Pulls a ball or joint to `target` in each step until it is released. Surfaces still stop a ball. */
  drag(kind: Hold['kind'], index: number, target: Vec2): void {
    const { position } = checkFields(
      { position: target },
      { position: FORMAT.items.pegs.fields.position },
      'target',
    );
    const others = this.holdsExcept(kind, this.existing(kind, index));
    if (others.length === this.state.holds.length) this.changed(kind);
    this.state.holds = [...others, { kind, index, target: position as Vec2 }];
  }

  /** Lets go, with the velocity of the last step. With no arguments, lets go of everything. */
  release(kind?: Hold['kind'], index?: number): void {
    const others = kind ? this.holdsExcept(kind, index) : [];
    if (others.length < this.state.holds.length) this.changed('joints');
    this.state.holds = others;
  }

  /** A link's stretch as a share of its length: below 0 when it is squeezed. */
  strain(link: number): number {
    return this.stepper.linkage.strainOfLink(this.existing('links', link));
  }

  /** Every position as x, y, x, y, … For drawing crowds: pass the last result back to reuse it. */
  positions(kind: 'balls' | 'joints' | 'pegs', into?: Float64Array): Float64Array {
    const length = 2 * this.count(kind);
    const { x, y } = this.state[kind].columns;
    const result = into?.length === length ? into : new Float64Array(length);
    for (let at = 0; at < length; at++) result[at] = (at & 1 ? y : x)[at >> 1];
    return result;
  }

  /**
   * The world's own numbers, with nothing copied. Ask again after any step or change.
   * @internal
   */
  table<Name extends keyof ReadonlyTables>(name: Name): ReadonlyTables[Name] {
    const tables: ReadonlyTables = this.state;
    return tables[name];
  }

  /** The hits of the last step. */
  get contacts(): Contact[] {
    const { ball, kind, index, x, y, nx, ny, speed } = this.state.hits.columns;
    return Array.from({ length: this.state.hits.count }, (_, row) => ({
      ball: ball[row],
      kind: TARGETS[kind[row]],
      index: index[row],
      point: { x: x[row], y: y[row] },
      normal: { x: nx[row], y: ny[row] },
      speed: speed[row],
    }));
  }

  /** The links that broke in the last step, and were removed. The most overloaded is first. */
  get breaks(): readonly Break[] {
    return this.state.breaks;
  }

  private get stepper(): Stepper {
    return (this.working ??= new Stepper(this.state));
  }

  private checkSettings(changes: SceneSettings): FullSettings {
    return checkFields({ ...this.state.settings, ...changes }, FORMAT.settings, '') as FullSettings;
  }

  private holdsExcept(kind: Hold['kind'], index?: number): Hold[] {
    return this.state.holds.filter((hold) => hold.kind !== kind || hold.index !== index);
  }

  private existing(kind: ItemKind, index: number): number {
    if (Number.isInteger(index) && index >= 0 && index < this.count(kind)) return index;
    throw new RangeError(`There is no ${kind}[${index}]`);
  }

  private write(kind: ItemKind, index: number, item: object): void {
    const place = `${kind}[${index}]`;
    const checked = checkFields(item, FORMAT.items[kind].fields, place) as FullItems[ItemKind];
    relate(
      kind,
      checked,
      place,
      this.count('joints'),
      (joint) => this.get('joints', joint).position,
    );
    if (index === this.count(kind)) this.state[kind].addRow();
    writeItem(this.state, kind, index, checked);
    this.changed(kind);
  }

  private changed(kind: ItemKind): void {
    if (!this.working || kind === 'balls') return;
    if (kind === 'joints' || kind === 'links') this.working.linkageChanged = true;
    else this.working.surfacesChanged = true;
  }
}
