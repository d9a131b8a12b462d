// Shapes as SVG path data in screen pixels.
import {
  closestPointOnSegment,
  pointAlong,
  projectOntoLine,
} from '../../physics/geometry/segment.ts';
import { angleBetween, angleOf, toDegrees } from '../../physics/math/trig.ts';
import {
  add,
  advance,
  distance,
  length,
  normalize,
  perpendicular,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../physics/math/vector.ts';
import type { Box, Shape, Style } from '../draw/shape-types.ts';
import { arcPoints } from '../draw/shapes.ts';
import { centerOf, toScreen, type Matrix } from './layout.ts';

type Outlined = Extract<Shape, { kind: 'path' | 'circle' | 'line' | 'angle' }>;
type Outline = readonly [d: string, style: Style];

const POINTS_PER_VERB: Readonly<Record<string, number>> = { M: 1, L: 1, Q: 2, C: 3, Z: 0 };

export function short(value: number): number {
  return Math.round(value * 10) / 10;
}

function pathData(verbs: string, points: readonly Vec2[]): string {
  let d = '';
  let next = 0;
  for (const verb of verbs) {
    d += verb;
    for (let taken = 0; taken < POINTS_PER_VERB[verb]; taken++) {
      const { x, y } = points[next++];
      d += `${taken ? ' ' : ''}${short(x)} ${short(y)}`;
    }
  }
  return d;
}

export function joined(points: readonly Vec2[], closed = false): string {
  return pathData('M'.padEnd(points.length, 'L') + (closed ? 'Z' : ''), points);
}

function ellipse(center: Vec2, axis: Vec2, minor: number): string {
  // Rounding the radii down makes each half scale up to an exact half.
  const [dx, dy] = [short(2 * axis.x), short(2 * axis.y)];
  const radii = [length(axis), minor]
    .map((radius) => Math.floor(radius * 0.97 * 100) / 100)
    .join(' ');
  const half = `a${radii} ${Math.round(toDegrees(angleOf(axis)))} 0 1`;
  return `M${short(center.x - dx / 2)} ${short(center.y - dy / 2)}${half} ${dx} ${dy}${half} ${-dx} ${-dy}Z`;
}

/** A direction in the world, as a unit vector on the screen. */
export function screenDirection([a, b, c, d]: Matrix, direction: Vec2): Vec2 {
  return normalize(toScreen([a, b, c, d, 0, 0], direction));
}

function lineOutlines(
  { ends, style }: Extract<Shape, { kind: 'line' }>,
  a: Vec2,
  b: Vec2,
  frame: Box,
): Outline[] {
  const along = normalize(subtract(b, a));
  if (along === ZERO) return [];
  const across = perpendicular(along);
  const bar = (at: Vec2, direction: Vec2, half: number): Vec2[] => [
    advance(at, direction, -half),
    advance(at, direction, half),
  ];
  if (ends === 'endless') {
    const middle = pointAlong(a, b, projectOntoLine(centerOf(frame), a, b));
    return [[joined(bar(middle, along, length(vec(frame.width, frame.height)) / 2)), style]];
  }
  const solid = { ...style, dash: undefined };
  if (ends === 'ticks') {
    return [
      [joined([a, b]), style],
      [joined(bar(a, across, 5)) + joined(bar(b, across, 5)), solid],
    ];
  }
  const head = Math.min(distance(a, b) * 0.7, 6 + 2.4 * (style.width ?? 2));
  const [left, right] = bar(advance(b, along, -head), across, head * 0.4);
  const notch = closestPointOnSegment(advance(b, along, -head * 0.8), a, b);
  return [
    [joined([a, notch]), style],
    [joined([b, left, notch, right], true), { ...solid, fill: 1, width: 1 }],
  ];
}

function angleOutlines(
  { square, size, style }: Extract<Shape, { kind: 'angle' }>,
  at: Vec2,
  from: Vec2,
  to: Vec2,
): Outline[] {
  if (from === ZERO || to === ZERO) return [];
  if (square) {
    const corners = [from, add(from, to), to].map((corner) => advance(at, corner, size));
    return [[joined(corners), style]];
  }
  const rim = arcPoints(at, size, angleOf(from), angleOf(from) + angleBetween(from, to));
  return [
    [joined([at, ...rim], true), { ...style, width: 0 }],
    [joined(rim), { ...style, fill: 0 }],
  ];
}

export function outlinesOf(shape: Outlined, matrix: Matrix, frame: Box): Outline[] {
  const place = (point: Vec2): Vec2 => toScreen(matrix, point);
  switch (shape.kind) {
    case 'path':
      return [[pathData(shape.verbs, shape.points.map(place)), shape.style]];
    case 'circle': {
      const [a, b, c, d] = shape.inPixels ? [1, 0, 0, 1] : matrix;
      const radius = Math.abs(shape.radius);
      return [
        [
          ellipse(place(shape.center), scale(vec(a, b), radius), length(vec(c, d)) * radius),
          shape.style,
        ],
      ];
    }
    case 'line':
      return lineOutlines(shape, place(shape.a), place(shape.b), frame);
    case 'angle':
      return angleOutlines(
        shape,
        place(shape.at),
        screenDirection(matrix, shape.from),
        screenDirection(matrix, shape.to),
      );
  }
}
