// Clean geometry. Positions and radii are in world units; widths and sizes are in screen pixels.
import { pointAlong } from '../../physics/geometry/segment.ts';
import { lerp } from '../../physics/math/scalar.ts';
import { angleOf, fromAngle } from '../../physics/math/trig.ts';
import { add, perpendicular, scale, subtract, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Axis, Box, Drawing, LabelStyle, Shape, Style, View } from './shape-types.ts';

export function path(verbs: string, points: readonly Vec2[], style: Style = {}): Shape {
  return { kind: 'path', verbs, points, style };
}

export function line(a: Vec2, b: Vec2, style?: Style): Shape {
  return path('ML', [a, b], style);
}

export function polyline(points: readonly Vec2[], style?: Style): Shape {
  return path(points.map((_, index) => (index ? 'L' : 'M')).join(''), points, style);
}

export function polygon(points: readonly Vec2[], style?: Style): Shape {
  return path(
    points.map((_, index) => (index ? 'L' : 'M')).join('') + (points.length ? 'Z' : ''),
    points,
    style,
  );
}

export function circle(center: Vec2, radius: number, style: Style = {}): Shape {
  return { kind: 'circle', center, radius, inPixels: false, style };
}

/** A marked point, the same size at any zoom. */
export function spot(center: Vec2, style: Style & { size?: number } = {}): Shape {
  const radius = style.size ?? 5;
  return { kind: 'circle', center, radius, inPixels: true, style: { fill: 1, width: 0, ...style } };
}

export function arcPoints(center: Vec2, radius: number, from: number, to: number): Vec2[] {
  const pieces = Math.min(256, Math.max(16, Math.ceil(Math.abs(to - from) * 12)));
  return Array.from({ length: pieces + 1 }, (_, index) =>
    add(center, fromAngle(lerp(from, to, index / pieces), radius)),
  );
}

export function arc(center: Vec2, radius: number, from: number, to: number, style?: Style): Shape {
  return polyline(arcPoints(center, radius, from, to), style);
}

/** All the points within `radius` of a segment. */
export function capsule(a: Vec2, b: Vec2, radius: number, style?: Style): Shape {
  const side = angleOf(subtract(b, a)) + Math.PI / 2;
  return polygon(
    [...arcPoints(b, radius, side - Math.PI, side), ...arcPoints(a, radius, side, side + Math.PI)],
    style,
  );
}

export function rectangle(box: Box, style: Style & { corner?: number } = {}): Shape {
  const r = Math.max(0, Math.min(style.corner ?? 0, box.width / 2, box.height / 2));
  const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  if (r === 0)
    return polygon([vec(left, top), vec(right, top), vec(right, bottom), vec(left, bottom)], style);
  // A cubic with its controls this far from the corner is a quarter circle.
  const k = r * 0.4477;
  // prettier-ignore
  const coordinates = [
    left + r, top, right - r, top, right - k, top, right, top + k, right, top + r,
    right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom,
    left + r, bottom, left + k, bottom, left, bottom - k, left, bottom - r,
    left, top + r, left, top + k, left + k, top, left + r, top,
  ];
  return path('MLCLCLCLCZ', toPoints(coordinates), style);
}

/** Points from a flat list of x, y, x, y, … */
export function toPoints(coordinates: readonly number[]): Vec2[] {
  return Array.from({ length: coordinates.length / 2 }, (_, index) =>
    vec(coordinates[2 * index], coordinates[2 * index + 1]),
  );
}

export function arrow(a: Vec2, b: Vec2, style: Style = {}): Shape {
  return { kind: 'line', a, b, ends: 'arrow', style: { width: 2.5, ...style } };
}

/** A measured length, with a tick across each end. */
export function dimension(a: Vec2, b: Vec2, style: Style = {}): Shape {
  return { kind: 'line', a, b, ends: 'ticks', style };
}

/** The line through a and b, from one edge of the frame to the other. */
export function endlessLine(a: Vec2, b: Vec2, style: Style = {}): Shape {
  return { kind: 'line', a, b, ends: 'endless', style };
}

/** The short way round between two directions. */
export function angleMark(
  at: Vec2,
  from: Vec2,
  to: Vec2,
  style: Style & { size?: number } = {},
): Shape {
  return {
    kind: 'angle',
    at,
    from,
    to,
    square: false,
    size: style.size ?? 34,
    style: { width: 1.5, fill: 0.14, ...style },
  };
}

export function rightAngle(at: Vec2, from: Vec2, to: Vec2, style: Style = {}): Shape {
  return {
    kind: 'angle',
    at,
    from,
    to,
    square: true,
    size: 10,
    style: { role: 'muted', width: 1.25, ...style },
  };
}

/** Text that keeps clear of other labels, of handles and of the frame. For its markup see text.ts. */
export function label(at: Vec2, text: string, style: LabelStyle = {}): Shape {
  return { kind: 'label', at, text, style };
}

/** A label beside the middle of a line, on the side away from a point. */
export function labelAlong(
  a: Vec2,
  b: Vec2,
  text: string,
  style: LabelStyle & { awayFrom?: Vec2 } = {},
): Shape {
  const middle = pointAlong(a, b, 0.5);
  const side = perpendicular(subtract(b, a));
  const away = style.awayFrom ? subtract(middle, style.awayFrom) : side;
  return label(middle, text, {
    side: scale(side, side.x * away.x + side.y * away.y < 0 ? -1 : 1),
    ...style,
  });
}

/** A crowd of filled circles, from a flat list of x, y, radius, … */
export function discs(data: ArrayLike<number>, style: Style = {}): Shape {
  return { kind: 'discs', data, style };
}

/** A crowd of lines, from a flat list of x₁, y₁, x₂, y₂, … */
export function strokes(data: ArrayLike<number>, style: Style = {}): Shape {
  return { kind: 'strokes', data, style };
}

/** A crowd of filled four-cornered faces, from a flat list of x₁, y₁, … x₄, y₄, … */
export function quads(data: ArrayLike<number>, style: Style = {}): Shape {
  return { kind: 'quads', data, style };
}

/** Graph paper over the whole frame; with `axes`, numbered axes too. */
export function grid(spacing: number, { axes = false } = {}): Shape {
  return { kind: 'grid', spacing, axes };
}

export function group(style: Pick<Style, 'term' | 'opacity'>, shapes: Drawing): Shape {
  return { kind: 'group', shapes, style };
}

/** Shapes in a frame of their own: origin at `at`, one unit to `size`, y always down the screen. */
export function local(at: Vec2, size: number | Vec2, shapes: Drawing, angle = 0): Shape {
  return {
    kind: 'local',
    at,
    size: typeof size === 'number' ? vec(size, size) : size,
    angle,
    shapes,
  };
}

/** A window at `box` that shows `view` magnified. Give both the same proportions. */
export function inset(box: Box, view: View, shapes: Drawing): Shape {
  return { kind: 'inset', box, view, shapes };
}

/** Axes that fill the panel, or `box`. The shapes inside are in the data's own units. */
export function plot(axes: { x: Axis; y: Axis; box?: Box }, shapes: Drawing): Shape {
  return { kind: 'plot', ...axes, shapes };
}

/** The graph of a function, for use in a plot. */
export function curve(
  from: number,
  to: number,
  f: (x: number) => number,
  style?: Style,
  pieces = 96,
): Shape {
  const xs = Array.from({ length: pieces + 1 }, (_, index) => lerp(from, to, index / pieces));
  return polyline(
    xs.map((x) => vec(x, f(x))),
    style,
  );
}

/** Shapes for one of the figure's named panels. */
export function panel(name: string, shapes: Drawing): Shape {
  return { kind: 'panel', name, shapes };
}
