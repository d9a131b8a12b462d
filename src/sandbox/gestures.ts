// A press, some moves and a release, in world units, whether from a pointer or from the keyboard.
import { roundPoint } from '../kit/define/values.ts';
import { add, distance, subtract, type Vec2 } from '../physics/math/vector.ts';
import { outlineOf, pickAt, type Pick } from './picking.ts';
import { GRID, TWO_POINT_TOOLS, useTool, type Tool } from './tools.ts';
import type { Workbench } from './workbench.ts';

interface Carry {
  readonly picked: Pick;
  /** Which ends of it move: one, for a band taken near that end. */
  readonly ends: readonly ('a' | 'b')[];
  readonly start: Record<'a' | 'b', Vec2>;
  moved: boolean;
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

  constructor(bench: Workbench) {
    this.bench = bench;
  }

  get hand(): Hand {
    return this.held;
  }

  change(changes: Partial<Hand>): void {
    this.held = { ...this.held, ...changes };
  }

  /** A press on empty space takes hold of nothing, and leaves `pressing` false. */
  press(at: Vec2, slack: number): void {
    const { bench } = this;
    const { tool, anchor } = this.hand;
    this.pressedAt = at;
    this.change({ cursor: at });
    if (tool === 'throw' && !anchor) {
      const thrown = pickAt(bench.world, at, slack, ['balls', 'joints']);
      bench.select(thrown);
      if (!thrown) return this.cancel();
    }
    if (TWO_POINT_TOOLS.includes(tool)) this.change({ anchor: anchor ?? at });
    if (tool !== 'select') return;
    const picked = pickAt(bench.world, at, slack);
    // A run in which links have broken numbers them anew.
    if (picked && bench.world.count(picked.kind) !== bench.scene[picked.kind].length)
      bench.edit(() => {});
    bench.select(picked);
    if (!picked) return this.cancel();
    const start = outlineOf(bench.world, picked);
    const near = (['a', 'b'] as const).filter((end) => distance(start[end], at) < slack);
    this.carry = {
      picked,
      start,
      ends: picked.kind === 'segments' && near.length ? near.slice(-1) : ['a', 'b'],
      moved: false,
    };
  }

  move(at: Vec2, slack: number): void {
    const { bench, carry, pressedAt } = this;
    this.change({ cursor: at });
    if (!carry || !pressedAt || (!carry.moved && distance(at, pressedAt) < slack / 4)) return;
    const { kind, index } = carry.picked;
    const place = (end: 'a' | 'b'): Vec2 =>
      carry.ends.includes(end)
        ? roundPoint(add(carry.start[end], subtract(at, pressedAt)), this.hand.snap ? GRID : 1)
        : carry.start[end];
    if (bench.run.player?.playing && (kind === 'balls' || kind === 'joints')) {
      bench.run.controller.pull(`${kind} ${index}`, place('a'));
    } else if (kind !== 'links') {
      bench.edit(
        (world) =>
          world.set(
            kind,
            index,
            kind === 'segments' ? { a: place('a'), b: place('b') } : { position: place('a') },
          ),
        { sameGesture: carry.moved },
      );
    }
    carry.moved = true;
  }

  release(at: Vec2, slack: number): void {
    const { bench, pressedAt } = this;
    const { anchor, tool } = this.hand;
    this.letGo();
    if (!pressedAt || tool === 'select') return;
    // A press that didn't travel leaves the first point waiting for a second.
    if (TWO_POINT_TOOLS.includes(tool) && (!anchor || distance(anchor, at) < slack / 2)) return;
    this.change({ anchor: null });
    useTool(bench, this.hand, anchor ?? at, at, slack);
  }

  cancel(): void {
    this.letGo();
    this.change({ anchor: null });
  }

  get pressing(): boolean {
    return this.pressedAt !== null;
  }

  private letGo(): void {
    this.pressedAt = this.carry = null;
    this.bench.run.controller.letGo();
  }
}
