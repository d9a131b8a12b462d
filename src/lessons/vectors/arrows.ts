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
  type Drawing,
} from '../../kit/index.ts';
import { footOnLine } from '../../physics/line.ts';
import { fromAngle, toRadians } from '../../physics/trig.ts';
import { distance, subtract, vec, ZERO, type Vec2 } from '../../physics/vector.ts';
import { ON_GRID } from '../pegboard.ts';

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

/** An arrow from the origin, with its name beyond its tip. */
export function namedArrow(name: Name, tip: Vec2): Drawing {
  const look = { role: ROLES[name], term: name };
  return [
    arrow(ZERO, tip, { ...look, width: 3 }),
    label(tip, `$${name}$`, { ...look, side: tip, gap: 14, size: 16 }),
  ];
}

/** The ray of light from a point to the line through the origin along `direction`. */
export function ray(from: Vec2, direction: Vec2, pixel: number): Drawing {
  const foot = footOnLine(from, ZERO, direction);
  return [
    line(from, foot, GUIDE),
    distance(from, foot) > 16 * pixel && rightAngle(foot, direction, subtract(from, foot)),
  ];
}
