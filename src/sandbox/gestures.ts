// A press, some moves and a release, in world units, whether from a pointer or from the keyboard.
import { roundPoint } from '../kit/define/values.ts';
import { add, distance, subtract, type Vec2 } from '../physics/math/vector.ts';
import { outlineOf, pickAt, type Pick } from './picking.ts';
import { GRID, TWO_POINT_TOOLS, useTool } from './tools.ts';
import type { Workbench } from './workbench.ts';

interface Carry {
  readonly picked: Pick;
  /** Which ends of it move: one, for a band taken near that end. */
  readonly ends: readonly ('a' | 'b')[];
  readonly start: Record<'a' | 'b', Vec2>;
  moved: boolean;
}

export class Gestures {
  private pressedAt: Vec2 | null = null;
  private carry: Carry | null = null;
  private readonly bench: Workbench;

  constructor(bench: Workbench) {
    this.bench = bench;
  }

  /** Says whether the press is on empty space, where a drag should pan. */
  press(at: Vec2, slack: number): boolean {
    const { bench } = this;
    this.pressedAt = bench.cursor = at;
    if (bench.tool === 'throw' && !bench.anchor) {
      bench.selection = pickAt(bench.world, at, slack, ['balls', 'joints']);
      if (!bench.selection) return true;
    }
    if (TWO_POINT_TOOLS.includes(bench.tool)) bench.anchor ??= at;
    if (bench.tool !== 'select') return false;
    const picked = pickAt(bench.world, at, slack);
    // A run in which links have broken numbers them anew.
    if (picked && bench.world.count(picked.kind) !== bench.scene[picked.kind].length)
      bench.edit(() => {});
    bench.selection = picked;
    if (!picked) return true;
    const start = outlineOf(bench.world, picked);
    const near = (['a', 'b'] as const).filter((end) => distance(start[end], at) < slack);
    this.carry = {
      picked,
      start,
      ends: picked.kind === 'segments' && near.length ? near.slice(-1) : ['a', 'b'],
      moved: false,
    };
    return false;
  }

  move(at: Vec2, slack: number): void {
    const { bench, carry, pressedAt } = this;
    bench.cursor = at;
    if (!carry || !pressedAt || (!carry.moved && distance(at, pressedAt) < slack / 4)) return;
    const { kind, index } = carry.picked;
    const place = (end: 'a' | 'b'): Vec2 =>
      carry.ends.includes(end)
        ? roundPoint(add(carry.start[end], subtract(at, pressedAt)), bench.snap ? GRID : 1)
        : carry.start[end];
    if (bench.run?.player?.playing && (kind === 'balls' || kind === 'joints')) {
      bench.run.controller.grips.set(`${kind} ${index}`, place('a'));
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
    const { anchor, tool } = bench;
    this.letGo();
    if (!pressedAt || tool === 'select') return;
    // A press that didn't travel leaves the first point waiting for a second.
    if (TWO_POINT_TOOLS.includes(tool) && (!anchor || distance(anchor, at) < slack / 2)) return;
    bench.anchor = null;
    useTool(bench, anchor ?? at, at, slack);
  }

  cancel(): void {
    this.letGo();
    this.bench.anchor = null;
  }

  get pressing(): boolean {
    return this.pressedAt !== null;
  }

  private letGo(): void {
    this.pressedAt = this.carry = null;
    this.bench.run?.controller.grips.clear();
  }
}
