// The pegboard. Pegs stand one unit apart, with the top left one at (0, 0).
import { discs, mix, rectangle, type Box, type Drawing } from '../../kit/index.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';

/** How far the board reaches beyond its outermost pegs. */
const MARGIN = 0.62;

export function pegsOf(columns: number, rows: number): Vec2[] {
  return Array.from({ length: columns * rows }, (_, index) =>
    vec(index % columns, Math.floor(index / columns)),
  );
}

export function boardBox(columns: number, rows: number, margin = MARGIN): Box {
  const [width, height] = [columns - 1 + 2 * margin, rows - 1 + 2 * margin];
  return { x: -margin, y: -margin, width, height };
}

/** A framed board with its bare pegs. Draw bands over it, and a `peg` at each of their ends. */
export function pegboard(columns: number, rows: number): Drawing {
  const pegs = pegsOf(columns, rows);
  const heads = (shift: number, radius: number): number[] =>
    pegs.flatMap(({ x, y }) => [x + shift * 0.8, y + shift, radius]);
  const frame = boardBox(columns, rows);
  return [
    rectangle(
      { ...frame, x: frame.x + 0.04, y: frame.y + 0.09 },
      { role: 'shadow', fill: 0.16, width: 0, corner: 0.34 },
    ),
    rectangle(frame, {
      role: mix('wood', 'shadow', 0.2),
      fillRole: 'wood',
      fill: 1,
      width: 1,
      corner: 0.32,
    }),
    rectangle(boardBox(columns, rows, MARGIN - 0.14), {
      role: mix('wood', 'shadow', 0.2),
      fillRole: mix('page', 'wood', 0.1),
      fadeTo: mix('page', 'wood', 0.24),
      fill: 1,
      width: 1,
      corner: 0.2,
    }),
    discs(heads(0.04, 0.09), { role: 'shadow', opacity: 0.18 }),
    discs(heads(0, 0.088), { role: mix('wood', 'shadow', 0.35) }),
    discs(heads(0, 0.072), { role: 'wood' }),
    discs(heads(-0.025, 0.028), { role: 'shine', opacity: 0.55 }),
  ];
}
