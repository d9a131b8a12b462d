import type { Vec2 } from '../math/vector.ts';
import { checkFields, checkObject, checkValue, SceneError, shown } from '../scene/check.ts';
import { BASIC_FORMAT, SCENE_VERSION, type Format } from '../scene/format.ts';
import { BASIC_RELATIONS, checkSceneAs, relate, type Relations } from '../scene/relations.ts';
import type { ListRule } from '../scene/rules.ts';
import type {
  FullItems,
  FullScene,
  FullSettings,
  ItemKind,
  Scene,
  SceneItems,
  SceneSettings,
} from '../scene/types.ts';
import { BALL, BODY } from './keys.ts';
import {
  cloneState,
  emptyState,
  TABLE_NAMES,
  type Break,
  type Hold,
  type ReadonlyTables,
  type State,
} from './state.ts';
import { NO_BREAKS, Stepper } from './stepper.ts';
import { readItem, writeItem } from './storage/items.ts';
import { removeItems } from './storage/removal.ts';

export const SHORTEST_STEP = 1e-6;
export const LONGEST_STEP = 1;
const BASIC_MOVERS = ['balls', 'joints'] as const;
/** A contact's name for each of KINDS. */
const TARGETS = ['wall', 'segment', 'peg', undefined, 'ball', 'link'] as const;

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

/** An item's index in its list, or its id. */
export type Which = number | string;

/**
 * Runs a scene of balls, surfaces, joints and links. `World` adds bodies, braking, events and
 * queries: a page that needs none of them imports this, and is spared their code.
 */
export class BasicWorld {
  /** @internal */
  protected state: State;
  /** @internal */
  protected working?: Stepper;
  private readonly title?: string;

  constructor(scene: Scene) {
    const checked = this.checkScene(scene);
    const settings = Object.entries(checked).filter(([name]) => name in BASIC_FORMAT.settings);
    this.title = checked.title;
    this.state = emptyState(Object.fromEntries(settings) as FullSettings);
    this.fill(checked);
  }

  /** Moves everything on by `dt` seconds. */
  step(dt: number): void {
    if (typeof dt !== 'number' || !(dt === 0 || (dt >= SHORTEST_STEP && dt <= LONGEST_STEP))) {
      throw new RangeError(
        `dt must be from ${SHORTEST_STEP} to ${LONGEST_STEP} seconds, not ${shown(dt)}`,
      );
    }
    const { state } = this;
    state.hits.count = state.crossings.count = 0;
    state.breaks = NO_BREAKS;
    state.removed = null;
    state.overloaded = false;
    if (dt === 0) return;
    const { stepper } = this;
    stepper.linkageChanged ||= stepper.pace.dt !== dt;
    stepper.pace.dt = dt;
    stepper.step();
  }

  /** The world as it stands. A new world made from this goes on exactly as this one would. */
  toScene(): FullScene {
    const lists = this.kinds
      .filter((kind) => this.count(kind) > 0 || !this.ruleFor(kind).quiet)
      .map((kind) => [
        kind,
        Array.from({ length: this.count(kind) }, (_, index) => this.read(kind, index)),
      ]);
    return {
      version: SCENE_VERSION,
      ...(this.title !== undefined && { title: this.title }),
      ...this.settings,
      ...Object.fromEntries(lists),
    };
  }

  toJSON(): FullScene {
    return this.toScene();
  }

  /** An exact copy, far faster than going through a scene. */
  clone(): this {
    const copy = this.makeEmpty({ version: SCENE_VERSION, title: this.title });
    copy.state = cloneState(this.state);
    return copy as this;
  }

  /** About how much memory a clone takes. */
  get byteLength(): number {
    return TABLE_NAMES.reduce((sum, name) => sum + this.state[name].byteLength, 0);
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
    this.ruleFor(kind);
    return this.state[kind].count;
  }

  /** The index of the item with this id, or −1 if there is none. */
  indexOf(kind: ItemKind, id: string): number {
    this.ruleFor(kind);
    if (typeof id !== 'string') throw new RangeError(`An id is text, not ${shown(id)}`);
    return this.state[kind].rowOf(id);
  }

  /** A copy of an item. */
  get<K extends ItemKind>(kind: K, which: Which): FullItems[K] {
    return this.read(kind, this.existing(kind, which));
  }

  /** Returns the new item's index. */
  add<K extends ItemKind>(kind: K, item: SceneItems[K]): number {
    const index = this.count(kind);
    if (index >= this.ruleFor(kind).most)
      throw new SceneError(`${kind} already has its limit of ${index} items`);
    this.edit(kind, index, this.checkItem(kind, index, item));
    this.changed(kind);
    return index;
  }

  /** Changes the fields that are given. One given as `undefined` goes back to its default. */
  set<K extends ItemKind>(kind: K, which: Which, changes: Partial<SceneItems[K]>): void {
    const index = this.existing(kind, which);
    const before = this.read(kind, index);
    const given = checkObject(changes, `The change to ${kind}[${index}]`);
    // A string that is cut has no length.
    const cut = 'hangsFrom' in given && !given.hangsFrom && { stringLength: undefined };
    this.edit(kind, index, this.checkItem(kind, index, { ...before, ...cut, ...given }), before);
    if (kind !== 'balls' || 'group' in given || 'ignores' in given || 'braking' in given)
      this.changed(kind);
  }

  /** Later items move up one place, as in an array. A joint takes its links, and a body its hinges. */
  remove(kind: ItemKind, which: Which): void {
    this.removeRows(kind, [this.existing(kind, which)]);
  }

  /** Pulls a ball or joint to `target` in each step until it is released. Surfaces still stop a ball. */
  drag(kind: 'balls' | 'joints', which: Which, target: Vec2): void {
    this.oneOf(kind, this.movers, 'drag');
    this.hold({
      kind,
      index: this.existing(kind, which),
      target: this.checkPoint(target, 'target'),
    });
  }

  /** Lets go, with the velocity of the last step: of one item, of all of a kind, or of everything. */
  release(kind?: Hold['kind'], which?: Which): void {
    const { state } = this;
    if (kind !== undefined) this.oneOf(kind, this.movers, 'release');
    // What has been removed is no longer held, so letting go of it is no mistake.
    const index = kind && typeof which === 'string' ? this.indexOf(kind, which) : which;
    const kept = state.holds.filter(
      (hold) => kind && (hold.kind !== kind || (index !== undefined && hold.index !== index)),
    );
    if (kept.length < state.holds.length) this.changed('joints');
    state.holds = kept;
  }

  /** A link's stretch as a share of its length: below 0 when it is squeezed. */
  strain(link: Which): number {
    return this.stepper.linkage.strainOfLink(this.existing('links', link));
  }

  /** Every position as x, y, x, y, … For drawing crowds: pass the last result back to reuse it. */
  positions(kind: 'balls' | 'joints' | 'pegs' | 'bodies', into?: Float64Array): Float64Array {
    if (kind !== 'pegs' && !this.movers.includes(kind))
      this.oneOf(kind, [...this.movers, 'pegs'], 'positions');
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

  /** The hits of the last step that balls made on anything but a body. */
  get contacts(): Contact[] {
    const { hits } = this.state;
    const { by, mover, kind, index, x, y, nx, ny, speed } = hits.columns;
    return hits
      .rowsWhere((row) => by[row] === BALL && kind[row] !== BODY)
      .map((row) => ({
        ball: mover[row],
        kind: TARGETS[kind[row]] as Contact['kind'],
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

  /** Whether the last step had more work than its budget allows, and left some undone. */
  get overloaded(): boolean {
    return this.state.overloaded;
  }

  /** @internal */
  protected get format(): Format {
    return BASIC_FORMAT;
  }

  /** @internal */
  protected get relations(): Relations {
    return BASIC_RELATIONS;
  }

  /**
   * The kinds that can be dragged.
   * @internal
   */
  protected get movers(): readonly Hold['kind'][] {
    return BASIC_MOVERS;
  }

  /** @internal */
  protected makeEmpty(scene: Scene): BasicWorld {
    return new BasicWorld(scene);
  }

  /** @internal */
  protected makeStepper(): Stepper {
    return new Stepper(this.state);
  }

  /** @internal */
  protected checkScene(scene: Scene): FullScene {
    const { bodies, hinges, memory } = checkObject(scene, '');
    if (bodies ?? hinges ?? memory)
      throw new SceneError('A scene with bodies, hinges or memory needs a World, not a BasicWorld');
    return checkSceneAs(this.format, this.relations, scene);
  }

  /** @internal */
  protected fill(scene: FullScene): void {
    for (const kind of this.kinds) {
      this.state[kind].resize(scene[kind]?.length ?? 0);
      scene[kind]?.forEach((item, index) => this.write(kind, index, item));
    }
  }

  /**
   * An item as it is saved.
   * @internal
   */
  protected read<K extends ItemKind>(kind: K, index: number): FullItems[K] {
    return readItem(this.state[kind], this.ruleFor(kind).fields, index) as FullItems[K];
  }

  /** @internal */
  protected write<K extends ItemKind>(kind: K, index: number, item: FullItems[K]): void {
    writeItem(this.state[kind], this.ruleFor(kind).fields, index, item);
  }

  /**
   * Stores a checked item, which is a new one if there is no `before`.
   * @internal
   */
  protected edit<K extends ItemKind>(
    kind: K,
    index: number,
    item: FullItems[K],
    before?: FullItems[K],
  ): void {
    if (!before) this.state[kind].addRow();
    this.write(kind, index, item);
  }

  /** @internal */
  protected removeRows(kind: ItemKind, indexes: readonly number[]): void {
    removeItems(this.state, kind, indexes);
    this.changed(kind);
  }

  /** @internal */
  protected hold(hold: Hold): void {
    const { holds } = this.state;
    const others = holds.filter(({ kind, index }) => kind !== hold.kind || index !== hold.index);
    if (others.length === holds.length) this.changed(hold.kind);
    this.state.holds = [...others, hold];
  }

  /** @internal */
  protected existing(kind: ItemKind, which: Which): number {
    const count = this.count(kind);
    const index = typeof which === 'string' ? this.indexOf(kind, which) : which;
    if (Number.isInteger(index) && index >= 0 && index < count) return index;
    throw new RangeError(
      typeof which === 'string'
        ? `None of the ${kind} has the id ${JSON.stringify(which)}`
        : `There is no ${kind}[${shown(which)}]`,
    );
  }

  /** @internal */
  protected oneOf(kind: string, kinds: readonly string[], method: string): void {
    if (!kinds.includes(kind))
      throw new RangeError(`${method} takes one of ${kinds.join(', ')}, not ${shown(kind)}`);
  }

  /** @internal */
  protected checkPoint(point: Vec2, name: string): Vec2 {
    return checkValue(point, BASIC_FORMAT.items.pegs.fields.position, name) as Vec2;
  }

  /** @internal */
  protected changed(kind: ItemKind): void {
    const { working } = this;
    if (!working) return;
    working.bodiesChanged = true;
    working.linkageChanged ||= kind === 'joints' || kind === 'links';
    working.surfacesChanged ||= kind === 'segments' || kind === 'pegs';
  }

  private get stepper(): Stepper {
    return (this.working ??= this.makeStepper());
  }

  private get kinds(): ItemKind[] {
    return Object.keys(this.format.items) as ItemKind[];
  }

  private ruleFor(kind: ItemKind): ListRule {
    const rule = this.format.items[kind];
    if (rule?.fields) return rule;
    throw new RangeError(`"${kind}" isn’t one of ${this.kinds.join(', ')}`);
  }

  private checkSettings(changes: SceneSettings): FullSettings {
    const settings = { ...this.state.settings, ...checkObject(changes, 'The change of settings') };
    return checkFields(settings, BASIC_FORMAT.settings, '') as FullSettings;
  }

  private checkItem<K extends ItemKind>(kind: K, index: number, item: object): FullItems[K] {
    const checked = checkValue(item, this.ruleFor(kind).of, `${kind}[${index}]`) as FullItems[K];
    relate(this.relations, kind, index, checked, this);
    return checked;
  }
}
