// A press, some moves and a release, in world units, whether from a pointer or from the keyboard.
import { roundPoint } from '../kit/define/values.ts';
import { add, distance, subtract, type Vec2 } from '../physics/math/vector.ts';
import { setItem } from './edits.ts';
import { moveBall, moveStructure, withinWalls } from './moving.ts';
import { outlineOf, type Pick } from './picking.ts';
import type { Setup } from './setup.ts';
import { GRID, TOOLS, type Tool } from './tools.ts';
import type { Workbench } from './workbench.ts';

type Ends = Record<'a' | 'b', Vec2>;

interface Carry {
  readonly picked: Pick;
  /** Which ends of it move: one, for a band taken near that end. */
  readonly ends: readonly (keyof Ends)[];
  /** Where it was seen to be. */
  readonly start: Ends;
  /** Every move is made afresh from this, so that moving back changes nothing. */
  readonly setup: Setup;
  moved: boolean;
}

function carried({ setup, picked, start }: Carry, { a, b }: Ends): Setup {
  const { scene } = setup;
  const { kind, index } = picked;
  if (kind === 'balls') return { ...setup, scene: moveBall(scene, index, a) };
  if (kind === 'links')
    return { ...setup, scene: moveStructure(scene, scene.links[index].from, subtract(a, start.a)) };
  return setItem(setup, picked, kind === 'segments' ? { a, b } : { position: a });
}

/** What is in the reader's hand, for the picture and the page to show. */
export interface Hand {
  readonly tool: Tool;
  readonly snap: boolean;
  /** Where the pointer or the keyboard's cursor is. */
  readonly cursor: Vec2 | null;
  readonly byKeyboard: boolean;
  /** The first point of a tool that takes two. */
  readonly anchor: Vec2 | null;
}

/** The nearest place that a tool can put something. */
export function placeFor({ snap, tool }: Hand, { unit, scene }: Workbench, at: Vec2): Vec2 {
  const place = roundPoint(at, unit * (snap ? GRID : 1));
  return TOOLS[tool].startsOn ? place : withinWalls(scene, place);
}

export class Gestures {
  private held: Hand = {
    tool: 'select',
    snap: false,
    cursor: null,
    byKeyboard: false,
    anchor: null,
  };
  private pressedAt: Vec2 | null = null;
  private carry: Carry | null = null;
  private readonly bench: Workbench;
  private readonly onShow: boolean;

  /** A scene that is `onShow` can be played with, but not changed. */
  constructor(bench: Workbench, onShow: boolean) {
    this.bench = bench;
    this.onShow = onShow;
  }

  get hand(): Hand {
    return this.held;
  }

  change(changes: Partial<Hand>): void {
    this.held = { ...this.held, ...changes };
  }

  /** A press on empty space takes hold of nothing, and leaves `pressing` false. */
  press(at: Vec2, slack: number): void {
    const { bench, onShow } = this;
    const { tool, anchor } = this.hand;
    const { startsOn, twoPoints } = TOOLS[tool];
    this.pressedAt = at;
    this.change({ cursor: at });
    if (startsOn && !anchor) {
      bench.select(bench.itemAt(at, slack, startsOn));
      if (!bench.selection) return this.cancel();
    }
    if (twoPoints) this.change({ anchor: anchor ?? at });
    if (tool !== 'select') return;
    const picked = bench.itemAt(at, slack, onShow ? ['balls', 'joints'] : undefined);
    const seen = bench.inRun(picked);
    if (!onShow) bench.select(picked);
    if (!picked || !seen) return this.cancel();
    const start = outlineOf(bench.world, seen);
    const near = (['a', 'b'] as const).filter((end) => distance(start[end], at) < slack);
    const ends = picked.kind === 'segments' && near.length ? near.slice(-1) : (['a', 'b'] as const);
    this.carry = { picked, start, ends, setup: bench.setup, moved: false };
  }

  move(at: Vec2, slack: number): void {
    const { bench, carry, pressedAt } = this;
    this.change({ cursor: at });
    if (!carry || !pressedAt || (!carry.moved && distance(at, pressedAt) < slack / 3)) return;
    const { kind, index } = carry.picked;
    const { player, controller } = bench.run;
    const [a, b] = (['a', 'b'] as const).map((end) =>
      carry.ends.includes(end)
        ? this.placed(add(carry.start[end], subtract(at, pressedAt)))
        : carry.start[end],
    );
    carry.moved = true;
    if (this.onShow) player?.resume();
    if (player?.playing && (kind === 'balls' || kind === 'joints'))
      controller.pull(`${kind} ${index}`, a);
    else if (!player?.playing || kind !== 'links')
      bench.edit(carried(carry, { a, b }), { sameGesture: bench.setup !== carry.setup });
  }

  release(at: Vec2, slack: number): void {
    const { bench, pressedAt } = this;
    const { anchor, tool } = this.hand;
    const { twoPoints, use } = TOOLS[tool];
    this.letGo();
    if (!pressedAt) return;
    // A press that didn't travel leaves the first point waiting for a second.
    if (twoPoints && (!anchor || distance(anchor, at) < slack / 2)) return;
    this.change({ anchor: null });
    const pointed = { a: anchor ?? at, b: at };
    use?.(bench, {
      a: this.placed(pointed.a),
      b: this.placed(pointed.b),
      under: (end, ...kinds) => bench.itemAt(pointed[end], slack, kinds.length ? kinds : undefined),
    });
  }

  cancel(): void {
    this.letGo();
    this.change({ anchor: null });
  }

  get pressing(): boolean {
    return this.pressedAt !== null;
  }

  private placed(at: Vec2): Vec2 {
    return placeFor(this.hand, this.bench, at);
  }

  private letGo(): void {
    this.pressedAt = this.carry = null;
    this.bench.run.controller.letGo();
  }
}
