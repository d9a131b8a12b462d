// What this lesson's figures share: the arrows a and b, and the shadows that arrows cast.
import {
  arrow,
  label,
  line,
  num,
  point,
  range,
  rightAngle,
  type Box,
  type DrawContext,
  type Drawing,
} from '../../kit/index.ts';
import { footOnLine } from '../../physics/geometry/line.ts';
import { fromAngle, toRadians } from '../../physics/math/trig.ts';
import { advance, distance, subtract, vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import { ON_GRID } from '../shared/pegboard.ts';

export const RIGHT = vec(1, 0);
export const DOWN = vec(0, 1);
export const GUIDE = { role: 'muted', width: 1.25, dash: 'dashed' } as const;
export const SHADOW = { role: 'measure', width: 11, opacity: 0.45, term: 'shadow' } as const;

const ROLES = { a: 'ball', b: 'surface', u: 'surface' } as const;
type Name = keyof typeof ROLES;

export function vectorParam(name: Name, { x, y }: Vec2, within?: Box): ReturnType<typeof point> {
  const look = { label: `Vector $${name}$`, role: ROLES[name], term: name };
  return point(x, y, { ...look, ...ON_GRID, within });
}

/** Opens where the unit vector is (0.8, 0.6), to two decimals. */
export function turnParam(min: number, max: number): ReturnType<typeof range> {
  const format = (degrees: number): string => `${num(degrees, 0)}°`;
  return range(36.9, { label: 'Turn $u$', role: 'surface', min, max, step: 0.1, format });
}

export function unitAt(degrees: number): Vec2 {
  return fromAngle(toRadians(degrees));
}

/** An arrow from the origin, with its name by its tip. */
export function namedArrow(name: Name, tip: Vec2, side = tip): Drawing {
  const look = { role: ROLES[name], term: name };
  return [
    arrow(ZERO, tip, { ...look, width: 3 }),
    label(tip, `$${name}$`, { ...look, side, gap: 14, size: 16 }),
  ];
}

/** A reminder, in the top left corner, of which way the axes point. */
export function compass({ view, pixel }: DrawContext): Drawing {
  const corner = advance(view, vec(1, 1), 20 * pixel);
  return Object.entries({ x: RIGHT, y: DOWN }).map(([name, side]) => {
    const tip = advance(corner, side, 32 * pixel);
    return [
      arrow(corner, tip, { role: 'muted', width: 1.5 }),
      label(tip, `$${name}$`, { role: 'muted', side }),
    ];
  });
}

/** The ray of light from a point to the line through the origin along `direction`. */
export function ray(from: Vec2, direction: Vec2, pixel: number): Drawing {
  const foot = footOnLine(from, ZERO, direction);
  return [
    line(from, foot, GUIDE),
    distance(from, foot) > 16 * pixel && rightAngle(foot, direction, subtract(from, foot)),
  ];
}
