import type { Vec2 } from '../math/vector.ts';
import { checkScene, checkShapeCount, RELATIONS } from '../scene/check-scene.ts';
import { checkFields, checkValue, shown } from '../scene/check.ts';
import { TAG_FIELDS, type Format } from '../scene/format.ts';
import { FORMAT, ITEM_KINDS } from '../scene/full-format.ts';
import type { Relations } from '../scene/relations.ts';
import { vector } from '../scene/rules.ts';
import type {
  FullItems,
  FullScene,
  ItemKind,
  Scene,
  SceneItems,
  SceneSettings,
} from '../scene/types.ts';
import { Events, type Ref, type Visit, type WorldHit } from './asking/events.ts';
import { cast, thingsAt, type CastHit, type CastOptions } from './asking/queries.ts';
import { BasicWorld, type Which } from './basic-world.ts';
import { FullStepper } from './full-stepper.ts';
import { ABSENT, FIXED, FREE, type Hold } from './state.ts';
import { holdOnBody, movesScenery } from './storage/body-edits.ts';
import { readHinge, writeHinge } from './storage/hinges.ts';
import { readMemory, writeMemory } from './storage/memory.ts';
import { push } from './storage/push.ts';
import { wake, wakeAll, wakeAround } from './storage/waking.ts';

const MOVERS = ['balls', 'joints', 'bodies'] as const;
const STRONGEST_PUSH = 1e20;

/** Runs a scene. An item is known by its index in its list, or by its id. */
export class World extends BasicWorld {
  private lastEvents?: Events;
  /** Of all the bodies together. It is counted when it is first wanted. */
  private shapeCount?: number;

  override step(dt: number): void {
    this.lastEvents = undefined;
    super.step(dt);
  }

  override toScene(): FullScene {
    const memory = readMemory(this.state);
    return { ...super.toScene(), ...(memory && { memory }) };
  }

  override configure(changes: SceneSettings): void {
    super.configure(changes);
    wakeAll(this.state);
  }

  override get<K extends ItemKind>(kind: K, which: Which): FullItems[K] {
    const item = super.get(kind, which);
    if ('memory' in item) delete item.memory;
    return item;
  }

  /** A copy of every item of a kind, in order. */
  all<K extends ItemKind>(kind: K): FullItems[K][] {
    return Array.from({ length: this.count(kind) }, (_, index) => this.get(kind, index));
  }

  override set<K extends ItemKind>(kind: K, which: Which, changes: Partial<SceneItems[K]>): void {
    if (kind !== 'bodies' || typeof changes !== 'object' || !changes)
      return super.set(kind, which, changes);
    const index = this.existing(kind, which);
    // The 0 that a free body shows mustn't become a surface's own restitution, if it is then fixed.
    const unsaid = this.state.bodies.columns.restitution[index] === ABSENT && {
      restitution: undefined,
    };
    super.set(kind, index, { asleep: false, restedFor: 0, ...unsaid, ...changes });
  }

  /**
   * Removes things in one go, so that no index shifts under the caller. A ref's id counts for more
   * than its index. Repeats, walls and what has already gone are passed over.
   */
  removeAll(refs: Iterable<{ kind: ItemKind | 'walls'; index?: number; id?: string }>): void {
    if (typeof refs === 'string' || !refs?.[Symbol.iterator])
      throw new RangeError(`removeAll takes a list of refs, not ${shown(refs)}`);
    const doomed = new Map(ITEM_KINDS.map((kind): [ItemKind, number[]] => [kind, []]));
    for (const ref of refs) {
      const { kind, index, id } = ref ?? {};
      if (kind === 'walls') continue;
      if (!kind || (id === undefined && !Number.isInteger(index)))
        throw new RangeError(
          `A ref has a kind, and an index or an id. removeAll was given ${shown(ref)} without.`,
        );
      const row = id === undefined ? Number(index) : this.indexOf(kind, id);
      if (row < this.count(kind) && row >= 0) doomed.get(kind)?.push(row);
    }
    // Links and hinges go before the joints and bodies that would renumber them.
    for (const [kind, rows] of [...doomed].reverse())
      if (rows.length > 0) this.removeRows(kind, rows);
  }

  /**
   * Pulls a ball, joint or body to `target` in each step until it is released. A body is held at
   * the point `at`; or else at the first target, if that is on it; or else at its centre of mass.
   */
  override drag(kind: Hold['kind'], which: Which, target: Vec2, at?: Vec2): void {
    if (kind !== 'bodies') super.drag(kind, which, target);
    const index = this.existing(kind, which);
    if (kind === 'bodies') {
      if (this.state.bodies.columns.motion[index] === FIXED)
        throw new RangeError(
          `bodies[${index}] is fixed, so it can’t be dragged. Move it with set.`,
        );
      const grip = at === undefined ? at : this.checkPoint(at, 'at');
      this.hold(holdOnBody(this.state, index, this.checkPoint(target, 'target'), grip));
    }
    this.disturb(kind, index);
  }

  /**
   * Adds `impulse` to a thing's momentum. A body is pushed at the world point `at`, or else at its
   * centre of mass. A pinned joint, or a driven or fixed body, takes no notice.
   */
  push(kind: Hold['kind'], which: Which, impulse: Vec2, at?: Vec2): void {
    this.oneOf(kind, MOVERS, 'push');
    const index = this.existing(kind, which);
    const checked = checkValue(impulse, vector(STRONGEST_PUSH), 'impulse') as Vec2;
    push(this.state, kind, index, checked, at === undefined ? at : this.checkPoint(at, 'at'));
    this.disturb(kind, index);
  }

  /**
   * The first thing that a ray, or a circle, would hit on its way from `from` along `motion`. It
   * passes through sensors, and doesn't hit what it starts inside and is leaving.
   */
  cast(from: Vec2, motion: Vec2, options: CastOptions = {}): CastHit | null {
    const fields = { radius: FORMAT.items.segments.fields.radius, ignores: TAG_FIELDS.ignores };
    return cast(
      this.state,
      this.checkPoint(from, 'from'),
      this.checkPoint(motion, 'motion'),
      checkFields(options, fields, 'options'),
    );
  }

  /** Everything that covers a point, sensors too. A point beyond a wall is in that wall. */
  at(point: Vec2): Ref[] {
    return thingsAt(this.state, this.checkPoint(point, 'point'));
  }

  /**
   * The hits of the last step. Until the next, the refs in these three lists follow any removal:
   * one to what has gone keeps its id, and has an index of −1.
   */
  get hits(): WorldHit[] {
    return this.events.hits;
  }

  /** What came into a sensor in the last step. */
  get entered(): Visit[] {
    return this.events.entered;
  }

  /** What went out of a sensor in the last step. Being removed doesn't count. */
  get left(): Visit[] {
    return this.events.left;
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
  protected override makeStepper(): FullStepper {
    return new FullStepper(this.state);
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
  protected override get movers(): readonly Hold['kind'][] {
    return MOVERS;
  }

  /** @internal */
  protected override read<K extends ItemKind>(kind: K, index: number): FullItems[K] {
    const item =
      kind === 'hinges' ? (readHinge(this.state, index) as FullItems[K]) : super.read(kind, index);
    if ('motion' in item && item.motion === 'free') item.restitution ??= 0;
    return item;
  }

  /** @internal */
  protected override write<K extends ItemKind>(kind: K, index: number, item: FullItems[K]): void {
    if (kind === 'hinges') return writeHinge(this.state, index, item as FullItems['hinges']);
    super.write(kind, index, item);
    // A free body is saved with 0 whether or not it was given one, so the two are stored alike.
    const { motion, restitution } = this.state.bodies.columns;
    if (kind === 'bodies' && motion[index] === FREE && restitution[index] === 0)
      restitution[index] = ABSENT;
  }

  /** @internal */
  protected override edit<K extends ItemKind>(
    kind: K,
    index: number,
    item: FullItems[K],
    before?: FullItems[K],
  ): void {
    const { state } = this;
    if ('shapes' in item)
      this.countShapes(
        item.shapes.length - (before ? (state.bodies.extras[index]?.shapes?.length ?? 0) : 0),
      );
    if (
      'memory' in item &&
      before &&
      'at' in before &&
      (item.from !== before.from || item.to !== before.to)
    )
      delete item.memory;
    if (state.bodies.count > 0 && movesScenery(kind, item, before)) wakeAll(state);
    if (before) this.disturb(kind, index);
    super.edit(kind, index, item, before);
    if (kind === 'hinges') this.disturb(kind, index);
    if ('motion' in item && item.motion === 'fixed') this.release('bodies', index);
  }

  /** @internal */
  protected override removeRows(kind: ItemKind, indexes: readonly number[]): void {
    super.removeRows(kind, indexes);
    if (kind === 'bodies') this.shapeCount = undefined;
    this.lastEvents?.followRemovals();
  }

  private get events(): Events {
    return (this.lastEvents ??= new Events(this.state));
  }

  /** Wakes a body, and whatever touches an item or is hinged to it. */
  private disturb(kind: ItemKind, index: number): void {
    if (kind === 'bodies') wake(this.state, index);
    wakeAround(this.state, kind, (other) => other === index);
  }

  private countShapes(added: number): void {
    this.shapeCount ??= this.state.bodies.extras.reduce(
      (sum, extra) => sum + (extra?.shapes?.length ?? 0),
      0,
    );
    checkShapeCount(this.shapeCount + added);
    this.shapeCount += added;
  }
}
