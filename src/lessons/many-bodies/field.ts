// The scene that the searches share: scattered joints, their cells, and a pointer with its reach.
import {
  circle,
  discs,
  point,
  rectangle,
  spot,
  strokes,
  type Box,
  type Drawing,
} from '../../kit/index.ts';
import { cellsAround } from '../../physics/collision/neighbours.ts';
import type { Bounds } from '../../physics/collision/walls.ts';
import { randomBetween } from '../../physics/math/random.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';

export const REACH = 60;
export const FIELD = { x: 0, y: 0, width: 720, height: 480 };

export function scatter(amount: number, { width, height }: Bounds, seed = 7): Vec2[] {
  const random = { seed };
  return Array.from({ length: amount }, () =>
    vec(randomBetween(random, 0, width), randomBetween(random, 0, height)),
  );
}

export const JOINTS = scatter(300, FIELD);
export const POINTER = vec(390, 268);

export function pointerParam(
  { x, y }: Vec2,
  within: Box = FIELD,
  panel?: string,
): ReturnType<typeof point> {
  return point(x, y, {
    label: 'Pointer $p$',
    role: 'ball',
    term: 'p',
    step: 1,
    keyStep: 5,
    within,
    panel,
  });
}

export function dots(points: readonly Vec2[], radius: number): number[] {
  return points.flatMap(({ x, y }) => [x, y, radius]);
}

export function cellLines(size: number, { width, height }: Bounds = FIELD): Drawing {
  const data: number[] = [];
  for (let x = 0; x <= width; x += size) data.push(x, 0, x, height);
  for (let y = 0; y <= height; y += size) data.push(0, y, width, y);
  return strokes(data, { role: 'muted', width: 1, opacity: 0.3, term: 'cells' });
}

/** The cells that a search opens, and how many they are. */
export function blockAround(p: Vec2, reach: number, size: number): Box & { cells: number } {
  const { first, last } = cellsAround(p, reach, size);
  const [columns, rows] = [last.x - first.x + 1, last.y - first.y + 1];
  return {
    x: first.x * size,
    y: first.y * size,
    width: columns * size,
    height: rows * size,
    cells: columns * rows,
  };
}

export function openCells(block: Box): Drawing {
  return rectangle(block, { role: 'surface', fill: 0.1, width: 1.5, term: 'block' });
}

export function reachAround(p: Vec2): Drawing {
  return [
    circle(p, REACH, { role: 'measure', width: 1.5, dash: 'dashed', fill: 0.08, term: 'reach' }),
    spot(p, { role: 'ball', term: 'p', size: 4 }),
  ];
}

/** One thread for each test, with the joints that passed drawn large. */
export function search(
  joints: readonly Vec2[],
  p: Vec2,
  tested: readonly number[],
  found: readonly number[],
): Drawing {
  const pick = (indexes: readonly number[]): Vec2[] => indexes.map((i) => joints[i]);
  const isTested = new Set(tested);
  const threads = pick(tested).flatMap(({ x, y }) => [p.x, p.y, x, y]);
  return [
    strokes(threads, {
      role: 'muted',
      width: 0.75,
      opacity: tested.length > 80 ? 0.25 : 0.55,
      term: 'tests',
    }),
    discs(
      dots(
        joints.filter((_, i) => !isTested.has(i)),
        3,
      ),
      { role: 'muted', opacity: 0.55 },
    ),
    discs(dots(pick(tested), 3.6), { term: 'tests' }),
    reachAround(p),
    discs(dots(pick(found), 6.5), { role: 'measure', term: 'found' }),
  ];
}
