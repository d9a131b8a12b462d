// What the diagrams of a single bounce share. The balloon's centre is at the origin.
import {
  arrow,
  balloon,
  band,
  label,
  labelAlong,
  peg,
  range,
  type Drawing,
  type LabelStyle,
  type Twin,
} from '../../kit/index.ts';
import { partAlong } from '../../physics/collision/reflect-along.ts';
import { angleOf, fromAngle, toDegrees, toRadians } from '../../physics/math/trig.ts';
import {
  advance,
  cross,
  distance,
  dot,
  perpendicular,
  scale,
  vec,
  ZERO,
  type Vec2,
} from '../../physics/math/vector.ts';

const [RADIUS, HALF_BAND] = [0.8, 4.8];

export const DIAGRAM = {
  view: { x: -8, y: -2.2, width: 16, height: 7.6 },
  narrow: { x: -5.5, y: -2.2, width: 11, height: 7.8 },
};

export function tiltParam(value: number, most: number): ReturnType<typeof range> {
  return range(value, {
    label: 'Tilt',
    role: 'surface',
    min: -most,
    max: most,
    step: 1,
    unit: '°',
  });
}

export function directionAt(tilt: number): Vec2 {
  return fromAngle(toRadians(tilt));
}

/** The handle of a peg that turns about the origin, and is at `level` when the tilt is 0. */
export function tiltingPeg(label: string, level: Vec2): Twin<{ tilt: number }, number> {
  return {
    label,
    at({ tilt }) {
      const r = directionAt(tilt);
      return advance(scale(r, level.x), perpendicular(r), level.y);
    },
    from: (to) => toDegrees(angleOf(vec(dot(level, to), cross(level, to)))),
  };
}

/** The pegs of `splitDiagram`. */
export const SPLIT_PEGS = [
  tiltingPeg('Left peg', vec(-HALF_BAND, -RADIUS)),
  tiltingPeg('Right peg', vec(HALF_BAND, -RADIUS)),
];

export function plainBand(a: Vec2, b: Vec2, twang = 0): Drawing {
  return [band(a, b, { term: 'band', twang }), peg(a, 0.16), peg(b, 0.16, { term: 'peg' })];
}

/** An arrow with its name beside it, unless it is too short to carry one. */
export function namedArrow(
  from: Vec2,
  to: Vec2,
  name: string,
  style: LabelStyle & { awayFrom: Vec2; width?: number },
): Drawing {
  const { role, term, width = 2.5 } = style;
  return [
    arrow(from, to, { role, term, width }),
    distance(from, to) > 0.6 && labelAlong(from, to, name, style),
  ];
}

/** The velocities before and after, each with its parts along and across a band in direction r. */
export function splitDiagram(before: Vec2, after: Vec2, r: Vec2, acrossAfter: string): Drawing {
  const n = perpendicular(r);
  const [tail, contact] = [scale(before, -1), scale(n, -RADIUS)];
  const [cornerIn, cornerOut] = [partAlong(tail, r), partAlong(after, r)];
  const along = { role: 'surface', term: 'along', awayFrom: scale(n, 9), width: 2 } as const;
  const across = { role: 'normal', term: 'across', awayFrom: ZERO, width: 2 } as const;
  const whole = { role: 'velocity', width: 3.5, size: 16 } as const;
  return [
    plainBand(advance(contact, r, -HALF_BAND), advance(contact, r, HALF_BAND)),
    balloon(ZERO, RADIUS, { term: 'p', glass: true }),
    namedArrow(tail, cornerIn, 'across', across),
    namedArrow(cornerIn, ZERO, 'along', along),
    namedArrow(ZERO, cornerOut, 'along', along),
    namedArrow(cornerOut, after, acrossAfter, across),
    namedArrow(tail, ZERO, '$v$', { ...whole, term: 'v', awayFrom: cornerIn }),
    arrow(ZERO, after, { ...whole, term: 'after' }),
    label(after, '$v^′$', { ...whole, term: 'after', side: 'below' }),
  ];
}
