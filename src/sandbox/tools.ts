// What each tool makes or changes, given its one or two points.
import { roundPoint } from '../kit/define/values.ts';
import { clamp } from '../physics/math/scalar.ts';
import { advance, distance, scale, subtract, vec, type Vec2 } from '../physics/math/vector.ts';
import { clothAt, ropeBetween, type Structure } from '../physics/scene/build.ts';
import type { World } from '../physics/world/world.ts';
import { pickAt, type Pick } from './picking.ts';
import type { Workbench } from './workbench.ts';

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

export const GRID = 20;
/** A velocity is drawn, and thrown, as the distance that it covers in this many seconds. */
export const ARROW_SECONDS = 0.25;
export const TWO_POINT_TOOLS: readonly Tool[] = ['throw', 'band', 'link', 'rope', 'cloth'];
const MOST_PIECES = 60;

/** Adds it, using the joints in `shared` in place of its own. */
function addStructure(
  world: World,
  { joints, links }: Structure,
  shared = new Map<number, number | undefined>(),
): void {
  const indexes = joints.map((joint, index) => shared.get(index) ?? world.add('joints', joint));
  for (const link of links)
    world.add('links', { ...link, from: indexes[link.from], to: indexes[link.to] });
}

function togglePin(world: World, { kind, index }: Pick): void {
  if (kind === 'joints')
    return world.set(kind, index, { pinned: !world.get(kind, index).pinned, velocity: vec(0, 0) });
  if (kind !== 'balls' && kind !== 'pegs') return;
  // A pinned ball is a peg, and a loosened peg is a ball.
  const { position, radius } = world.get(kind, index);
  world.remove(kind, index);
  world.add(kind === 'balls' ? 'pegs' : 'balls', { position, radius: radius || 1 });
}

/** `from` and `to` are where the reader pointed; `slack` is how near counts as on something. */
export function useTool(
  bench: Workbench,
  { tool, snap }: { tool: Tool; snap: boolean },
  from: Vec2,
  to: Vec2,
  slack: number,
): void {
  const { restitution, compliance } = bench.material;
  const [a, b] = [from, to].map((point) => roundPoint(point, snap ? GRID : 1));
  const under = (at: Vec2, ...kinds: Pick['kind'][]): Pick | null =>
    pickAt(bench.world, at, slack, kinds.length ? kinds : undefined);
  const add = (kind: Pick['kind'], item: Parameters<World['add']>[1]): void =>
    bench.edit((world) => bench.select({ kind, index: world.add(kind, item) }));
  const change = (picked: Pick | null, act: (world: World, picked: Pick) => void): void => {
    bench.select(null);
    if (picked) bench.edit((world) => act(world, picked));
  };
  const pieces = (span: number): number => clamp(Math.round(span / GRID), 1, MOST_PIECES);

  if (tool === 'ball') return add('balls', { position: b, radius: 14, restitution });
  if (tool === 'peg') return add('pegs', { position: b, radius: 7 });
  if (tool === 'joint') return add('joints', { position: b });
  if (tool === 'band') return add('segments', { a, b });
  if (tool === 'erase')
    return change(under(to), (world, { kind, index }) => world.remove(kind, index));
  if (tool === 'pin') return change(under(to, 'joints', 'balls', 'pegs'), togglePin);
  if (tool === 'throw') {
    return change(bench.selectedIn(bench.world), (world, picked) => {
      if (picked.kind !== 'balls' && picked.kind !== 'joints') return;
      const pull = subtract(b, world.get(picked.kind, picked.index).position);
      world.set(picked.kind, picked.index, {
        velocity: roundPoint(scale(pull, 1 / ARROW_SECONDS), 1),
      });
      bench.select(picked);
    });
  }
  if (tool === 'cloth') {
    const corner = vec(Math.min(a.x, b.x), Math.min(a.y, b.y));
    const cloth = clothAt(
      corner,
      pieces(Math.abs(b.x - a.x)) + 1,
      pieces(Math.abs(b.y - a.y)) + 1,
      GRID,
      { compliance, breakingStrain: 0.8 },
      3,
    );
    return bench.edit((world) => addStructure(world, cloth));
  }
  const [first, last] = [from, to].map((end) => under(end, 'joints')?.index);
  if (first !== undefined && first === last) return;
  const count = tool === 'rope' ? pieces(distance(a, b)) : 1;
  // Whole-pixel pieces keep a scene's link short.
  const piece = roundPoint(scale(subtract(b, a), 1 / count), 1);
  const rope = ropeBetween(a, b, count, { compliance });
  rope.joints.forEach((joint, index) =>
    Object.assign(joint, {
      position: advance(a, piece, index),
      pinned: tool === 'rope' && index === 0,
    }),
  );
  bench.edit((world) =>
    addStructure(
      world,
      rope,
      new Map([
        [0, first],
        [count, last],
      ]),
    ),
  );
}
