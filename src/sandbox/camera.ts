// Which part of the table is in view.
import type { Camera } from '../kit/define/figure.ts';
import { clamp } from '../physics/math/scalar.ts';
import { add, advance, subtract, vec, type Vec2 } from '../physics/math/vector.ts';
import type { FullScene } from '../physics/scene/types.ts';

export type TableCamera = Required<Camera>;

export const TABLE_VIEW = { x: 0, y: 0, width: 860, height: 520 };
export const NARROW_TABLE_VIEW = { x: 0, y: 0, width: 840, height: 700 };

export function panned(camera: TableCamera, by: Vec2): TableCamera {
  return { ...camera, center: add(camera.center, by) };
}

/** Keeps `about` where it is on the screen. */
export function zoomed({ center, zoom }: TableCamera, factor: number, about = center): TableCamera {
  const next = clamp(zoom * factor, 1e-4, 50);
  return { center: advance(about, subtract(center, about), zoom / next), zoom: next };
}

export function framing({ bounds, balls, pegs, joints, segments }: FullScene): TableCamera {
  const items = [
    ...[...balls, ...pegs, ...joints].map(({ position }) => position),
    ...segments.flatMap(({ a, b }) => [a, b]),
  ];
  const points = bounds
    ? [vec(0, 0), vec(bounds.width, bounds.height)]
    : [vec(0, 0), vec(800, 480), ...items];
  const extreme = (most: typeof Math.max): Vec2 =>
    points.reduce((a, b) => vec(most(a.x, b.x), most(a.y, b.y)));
  const size = subtract(extreme(Math.max), extreme(Math.min));
  const center = advance(extreme(Math.min), size, 0.5);
  return zoomed({ center, zoom: 1 }, Math.min(800 / size.x, 480 / size.y));
}
