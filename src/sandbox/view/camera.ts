// Which part of the table is in view, and how large a scene's things are.
import { niceStep } from '../../kit/text/format.ts';
import type { Box } from '../../physics/geometry/box.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { add, advance, subtract, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { FullScene } from '../../physics/scene/types.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What must be in view. The table's own shape decides how much more is. */
export interface TableCamera extends Size {
  readonly center: Vec2;
}

const USUAL_ROOM = { width: 800, height: 480 };
const MARGIN = 1.05;

export function panned(camera: TableCamera, by: Vec2): TableCamera {
  return { ...camera, center: add(camera.center, by) };
}

/** Keeps `about` where it is on the screen. */
export function zoomed(camera: TableCamera, factor: number, about = camera.center): TableCamera {
  const { center, width, height } = camera;
  const size = Math.max(width, height);
  const growth = clamp(size / factor, 1e-4, 1e10) / size;
  return {
    center: advance(about, subtract(center, about), growth),
    width: width * growth,
    height: height * growth,
  };
}

/** The pixels to a unit, on a table of this size. */
export function zoomFor(camera: TableCamera, table: Size): number {
  return Math.min(table.width / camera.width, table.height / camera.height);
}

/** The room, or in open space a box round everything, with space for it to move. */
function extentOf({ bounds, balls, pegs, joints, segments }: FullScene): Box {
  const discs = [
    ...[...balls, ...pegs, ...joints].map((item) => ({ radius: 0, ...item })),
    ...segments.flatMap(({ a, b, radius }) => [a, b].map((position) => ({ position, radius }))),
  ];
  if (bounds || !discs.length) return { x: 0, y: 0, ...(bounds ?? USUAL_ROOM) };
  const reach = (axis: 'x' | 'y', side: 1 | -1): number =>
    discs.reduce((most, at) => Math.max(most, side * at.position[axis] + at.radius), -Infinity);
  const smallest = balls.reduce((least, { radius }) => Math.min(least, radius), Infinity);
  const span = vec(reach('x', 1) + reach('x', -1), reach('y', 1) + reach('y', -1));
  const least = balls.length ? 24 * smallest : Math.max(span.x, span.y) || USUAL_ROOM.height;
  const [width, height] = [span.x, span.y].map((side) => Math.max(1.25 * side, least));
  return {
    x: reach('x', 1) - (span.x + width) / 2,
    y: reach('y', 1) - (span.y + height) / 2,
    width,
    height,
  };
}

export function framing(scene: FullScene): TableCamera {
  const { x, y, width, height } = extentOf(scene);
  const center = vec(x + width / 2, y + height / 2);
  return { center, width: width * MARGIN, height: height * MARGIN };
}

/** What stands for a pixel in this scene: 1 in the usual room, and 0.01 in one of 10 by 6 metres. */
export function unitOf(scene: FullScene): number {
  const { width, height } = extentOf(scene);
  return niceStep(0.6 * Math.max(width / USUAL_ROOM.width, height / USUAL_ROOM.height));
}

/** Walls for a scene that has never had any. */
export function roomFor(scene: FullScene): Size {
  const { x, y, width, height } = extentOf(scene);
  const unit = unitOf(scene);
  const side = (usual: number, needed: number): number =>
    Math.max(usual, Math.ceil(needed / unit)) * unit;
  return { width: side(USUAL_ROOM.width, x + width), height: side(USUAL_ROOM.height, y + height) };
}
