// What this lesson's figures share.
import { band, endlessLine, label, line, peg, spot, type Drawing } from '../../../kit/index.ts';
import {
  distance,
  dot,
  normalize,
  perpendicular,
  scale,
  subtract,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';

export const RADIUS = 1;
/** The values of t at the pegs. */
export const ENDS = [0, 1];

/** The line that the band lies on. Two pegs in one place don't fix one. */
export function lineThrough(a: Vec2, b: Vec2): Drawing {
  return (
    distance(a, b) > 0 &&
    endlessLine(a, b, { role: 'muted', width: 1, dash: 'dashed', term: 'line' })
  );
}

/** A tape measure from the balloon's centre. */
export function tape(p: Vec2, end: Vec2): Drawing {
  return [
    line(p, end, { role: 'measure', width: 3, term: 'd' }),
    spot(end, { role: 'measure', term: 'closest' }),
    spot(p, { size: 3.5, term: 'p' }),
  ];
}

/** Hollow, because there may be no band under it. */
export function footMark(foot: Vec2): Drawing {
  return spot(foot, { role: 'measure', fillRole: 'panel', width: 2, size: 5.5, term: 'foot' });
}

/** The unit direction across the band, towards the side that p isn't on. */
export function sideAwayFrom(p: Vec2, a: Vec2, b: Vec2): Vec2 {
  const across = normalize(perpendicular(subtract(b, a)), vec(0, -1));
  return scale(across, dot(across, subtract(p, a)) < 0 ? 1 : -1);
}

/** The band with its pegs named from the side, since a tape may run straight off either end. */
export function bandFacing(p: Vec2, a: Vec2, b: Vec2, pegRadius = 0.15): Drawing {
  const name = { role: 'surface', side: sideAwayFrom(p, a, b), gap: 12 } as const;
  return [
    band(a, b, { term: 'band' }),
    peg(a, pegRadius, { term: 'a' }),
    peg(b, pegRadius, { term: 'b' }),
    distance(a, b) === 0
      ? label(a, '$a = b$', { ...name, term: 'a' })
      : [label(a, '$a$', { ...name, term: 'a' }), label(b, '$b$', { ...name, term: 'b' })],
  ];
}
