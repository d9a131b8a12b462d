// Where each panel sits on the screen, and how its world maps onto it.
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Camera, Figure, Panel } from '../define/figure.ts';
import type { Box, View } from '../draw/shape-types.ts';

/** x′ = ax + cy + e and y′ = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Frame {
  readonly name: string;
  readonly title?: string;
  readonly box: Box;
  readonly view: View;
  readonly matrix: Matrix;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly narrow: boolean;
  readonly frames: readonly Frame[];
}

/** The widths that figures are designed at, and that stills are drawn at. */
export const WIDE = 820;
export const NARROW = 375;

export function toScreen([a, b, c, d, e, f]: Matrix, { x, y }: Vec2): Vec2 {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** For the matrices of frames, which never rotate. */
export function toWorld([a, , , d, e, f]: Matrix, { x, y }: Vec2): Vec2 {
  return { x: (x - e) / a, y: (y - f) / d };
}

export function pixelsPerUnit([a, b]: Matrix): number {
  return Math.hypot(a, b);
}

export function matrixFor(view: View, box: Box): Matrix {
  const across = box.width / view.width;
  const down = ((view.yUp ? -1 : 1) * box.height) / view.height;
  const top = view.yUp ? view.y + view.height : view.y;
  return [across, 0, 0, down, box.x - view.x * across, box.y - top * down];
}

export function grow(box: Box, by: number): Box {
  return { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
}

export function centerOf(box: Box): Vec2 {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function panelsOf(figure: Figure): [string, Panel][] {
  if (figure.panels) return Object.entries(figure.panels);
  if (!figure.view) throw new Error(`"${figure.title}" needs a view or panels`);
  return [['main', { view: figure.view, narrow: figure.narrow }]];
}

/** The entry with that name, or the first if no name is given. */
export function named<T>(entries: readonly T[], nameOf: (entry: T) => string, name?: string): T {
  const found = entries.find((entry) => name === undefined || nameOf(entry) === name);
  if (!found) throw new Error(`There is no panel named "${name}"`);
  return found;
}

export function frameNamed({ frames }: Layout, name?: string): Frame {
  return named(frames, (frame) => frame.name, name);
}

export function throughCamera(view: View, { center, zoom = 1 }: Camera): View {
  const [width, height] = [view.width / zoom, view.height / zoom];
  return { ...view, x: center.x - width / 2, y: center.y - height / 2, width, height };
}

/** `adjust` may move or zoom a panel's view, keeping its proportions. */
export function layOut(
  figure: Figure,
  width: number,
  narrow: boolean,
  adjust: (view: View, name: string, index: number) => View = (view) => view,
): Layout {
  const panels = panelsOf(figure).map(([name, panel]) => {
    const view = narrow && panel.narrow ? { yUp: panel.view.yUp, ...panel.narrow } : panel.view;
    return { name, title: panel.title, view, aspect: view.width / view.height };
  });
  const stacked = (figure.arrange ?? (narrow ? 'column' : 'row')) === 'column';
  const rowHeight = width / panels.reduce((sum, { aspect }) => sum + aspect, 0);
  let used = 0;
  const frames = panels.map(({ name, title, aspect, ...panel }, index): Frame => {
    const box = stacked
      ? { x: 0, y: used, width, height: width / aspect }
      : { x: used, y: 0, width: rowHeight * aspect, height: rowHeight };
    used += stacked ? box.height : box.width;
    const view = adjust(panel.view, name, index);
    return { name, title, box, view, matrix: matrixFor(view, box) };
  });
  return { width, height: stacked ? used : rowHeight, narrow, frames };
}
