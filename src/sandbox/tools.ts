// Every tool: its name, its tip, what it previews, and what it makes of its one or two points.
import { roundPoint } from '../kit/define/values.ts';
import { arrow, ghost, line, rectangle, type Drawing } from '../kit/index.ts';
import { roundTo } from '../kit/text/format.ts';
import type { Box } from '../physics/geometry/box.ts';
import { clamp } from '../physics/math/scalar.ts';
import { advance, distance, scale, subtract, type Vec2 } from '../physics/math/vector.ts';
import { clothAt, ropeBetween, type Structure } from '../physics/scene/build.ts';
import { SceneError } from '../physics/scene/check.ts';
import type { BasicKind, SceneItems } from '../physics/scene/types.ts';
import { changed, removeItem, setItem, togglePin } from './edits.ts';
import { outlineOf, type Pick } from './picking.ts';
import { nextMaterial } from './setup.ts';
import type { Workbench } from './workbench.ts';

/** In a workbench's units, like the sizes below. */
export const GRID = 20;
const BALL_RADIUS = 14;
const PEG_RADIUS = 7;
const MOST_PIECES = 60;
/** A velocity is drawn, and thrown, as the distance that it covers in this many seconds. */
export const ARROW_SECONDS = 0.25;

/** One use of a tool. With only one point, `a` and `b` are the same. */
interface Stroke {
  readonly a: Vec2;
  readonly b: Vec2;
  /** What the reader pointed at, at either end. */
  under(end: 'a' | 'b', ...kinds: BasicKind[]): Pick | null;
}

interface ToolDefinition {
  readonly label: string;
  readonly tip: string;
  readonly twoPoints?: boolean;
  /** It must start on one of these, which is then selected. */
  readonly startsOn?: readonly BasicKind[];
  preview?(a: Vec2, b: Vec2, unit: number): Drawing;
  use?(bench: Workbench, stroke: Stroke): void;
}

const FAINT = { role: 'surface', dash: 'dashed' } as const;
const faintLine = (a: Vec2, b: Vec2): Drawing => line(a, b, FAINT);
const sized = (bench: Workbench, size: number): number => roundTo(size * bench.unit, bench.unit);
const piecesIn = (bench: Workbench, span: number): number =>
  clamp(Math.round(span / sized(bench, GRID)), 1, MOST_PIECES);

function boxBetween(a: Vec2, b: Vec2): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

function place<K extends BasicKind>(bench: Workbench, kind: K, item: SceneItems[K]): void {
  const at = 'position' in item && item.position;
  // The second press of a double click would hide one exactly behind another.
  const twin = bench.scene[kind].findIndex(
    (other) => at && 'position' in other && distance(other.position, at) < 3 * bench.unit,
  );
  if (twin < 0) bench.edit(changed(bench.setup, (world) => world.add(kind, item)));
  bench.select({ kind, index: twin < 0 ? bench.scene[kind].length - 1 : twin });
}

/** Uses the joints in `shared` in place of the structure's own. */
function build(
  bench: Workbench,
  { joints, links }: Structure,
  shared: Record<number, number | undefined> = {},
): void {
  const next = changed(bench.setup, (world) => {
    const indexes = joints.map((joint, index) => shared[index] ?? world.add('joints', joint));
    for (const link of links)
      world.add('links', { ...link, from: indexes[link.from], to: indexes[link.to] });
  });
  bench.edit(next);
}

/** Links join only joints, so a ball is tied by a string of its own. */
function hang(bench: Workbench, ball: Pick, hook: Vec2, hookIsFree: boolean): void {
  if (hookIsFree)
    throw new SceneError(
      'A ball can hang only from something fixed. Tie it to a pin, a peg or an empty spot.',
    );
  bench.edit(setItem(bench.setup, ball, { hangsFrom: hook, stringLength: undefined }));
  bench.select(ball);
}

function tie(bench: Workbench, stroke: Stroke, what: 'rope' | 'link'): void {
  const { scene } = bench;
  const [first, last] = (['a', 'b'] as const).map((end) => {
    const on = stroke.under(end, 'joints', 'balls', 'pegs');
    const item = on && scene[on.kind as 'joints' | 'balls' | 'pegs'][on.index];
    const free = on?.kind === 'balls' || (!!item && 'pinned' in item && !item.pinned);
    const fixed = !!(on ? on.kind === 'pegs' : stroke.under(end, 'segments'));
    const joint = on?.kind === 'joints' ? on.index : undefined;
    return { on, free, fixed, joint, at: item?.position ?? stroke[end] };
  });
  if (distance(first.at, last.at) === 0) return;
  if (last.on?.kind === 'balls') return hang(bench, last.on, first.at, first.free);
  if (first.on?.kind === 'balls') return hang(bench, first.on, last.at, last.free);
  const count = what === 'rope' ? piecesIn(bench, distance(first.at, last.at)) : 1;
  const compliance = nextMaterial(bench.setup, 'compliance');
  const rope = ropeBetween(first.at, last.at, count, { compliance });
  // Pieces of whole units keep a scene's link short, but a tied end must be met exactly.
  const step = last.on || last.fixed ? bench.unit / 100 : bench.unit;
  const piece = roundPoint(scale(subtract(last.at, first.at), 1 / count), step);
  rope.joints.forEach((joint, index) => {
    joint.position = roundPoint(advance(first.at, piece, index), bench.unit / 100);
  });
  rope.joints[0].pinned = what === 'rope' || first.fixed;
  if (last.fixed) rope.joints[count] = { position: last.at, pinned: true };
  build(bench, rope, { 0: first.joint, [count]: last.joint });
}

const DEFINITIONS = {
  select: {
    label: 'Select',
    tip: 'Drag things to move them, or fling them while it plays. Drag empty space to pan.',
  },
  throw: {
    label: 'Throw',
    tip: 'Drag an arrow out of a ball or a joint to set the velocity that it starts with.',
    twoPoints: true,
    startsOn: ['balls', 'joints'],
    preview: (a, b) => arrow(a, b, { role: 'velocity' }),
    use(bench, { b }) {
      const { selection } = bench;
      if (!selection) return;
      const pull = subtract(b, outlineOf(bench.world, selection).a);
      const velocity = roundPoint(scale(pull, 1 / ARROW_SECONDS), bench.unit);
      bench.edit(setItem(bench.setup, selection, { velocity }));
    },
  },
  ball: {
    label: 'Ball',
    tip: 'Press to place a ball.',
    preview: (_a, b, unit) => ghost(b, BALL_RADIUS * unit, { role: 'ball' }),
    use: (bench, { b }) =>
      place(bench, 'balls', {
        position: b,
        radius: sized(bench, BALL_RADIUS),
        restitution: nextMaterial(bench.setup, 'restitution'),
      }),
  },
  peg: {
    label: 'Peg',
    tip: 'Press to place a peg.',
    use: (bench, { b }) => place(bench, 'pegs', { position: b, radius: sized(bench, PEG_RADIUS) }),
  },
  band: {
    label: 'Band',
    tip: 'Drag, or press twice, to stretch a fixed band.',
    twoPoints: true,
    preview: faintLine,
    use: (bench, { a, b }) => place(bench, 'segments', { a, b }),
  },
  joint: {
    label: 'Joint',
    tip: 'Press to place a joint, then link it to others.',
    use: (bench, { b }) => place(bench, 'joints', { position: b }),
  },
  link: {
    label: 'Link',
    tip: 'Drag from one joint to another. An end in empty space makes a new joint.',
    twoPoints: true,
    preview: faintLine,
    use: (bench, stroke) => tie(bench, stroke, 'link'),
  },
  rope: {
    label: 'Rope',
    tip: 'Drag out a rope. It hangs from where you start, and ties on to a joint, peg, band or ball.',
    twoPoints: true,
    preview: faintLine,
    use: (bench, stroke) => tie(bench, stroke, 'rope'),
  },
  cloth: {
    label: 'Cloth',
    tip: 'Drag out a rectangle of cloth, pinned along its top.',
    twoPoints: true,
    preview: (a, b) => rectangle(boxBetween(a, b), { ...FAINT, fill: 0.08 }),
    use(bench, { a, b }) {
      const { width, height, ...corner } = boxBetween(a, b);
      // Rounded down, so that it stays within what was drawn.
      const [columns, rows] = [width, height].map(
        (side) => piecesIn(bench, side - (GRID / 2 - 0.5) * bench.unit) + 1,
      );
      const material = { compliance: nextMaterial(bench.setup, 'compliance'), breakingStrain: 0.8 };
      build(bench, clothAt(corner, columns, rows, sized(bench, GRID), material, 3));
    },
  },
  pin: {
    label: 'Pin',
    tip: 'Press a joint or a ball to pin it, or a pin or a peg to let it go.',
    use(bench, { under }) {
      const picked = under('b', 'joints', 'balls', 'pegs');
      if (picked) bench.edit(togglePin(bench.setup, picked));
    },
  },
  erase: {
    label: 'Erase',
    tip: 'Press something to delete it.',
    use(bench, { under }) {
      const picked = under('b');
      if (picked) bench.edit(removeItem(bench.setup, picked));
    },
  },
} satisfies Record<string, ToolDefinition>;

export type Tool = keyof typeof DEFINITIONS;
export const TOOLS: Readonly<Record<Tool, ToolDefinition>> = DEFINITIONS;
