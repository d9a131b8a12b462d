// A soft link, drawn as a weight on a spring.
import { ball, dimension, fixed, label, peg, polyline, type Drawing } from '../../kit/index.ts';
import { lerp } from '../../physics/math/scalar.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';

/** It hangs from y = 0, and its stretch is measured from `length`. */
export function hangingSpring(top: Vec2, end: Vec2, length: number, coils = 14): Drawing {
  const wire = Array.from({ length: coils + 1 }, (_, turn) =>
    vec(top.x + (turn % coils ? (turn % 2 ? 8 : -8) : 0), lerp(8, end.y - 15, turn / coils)),
  );
  const rule = top.x + 22;
  return [
    polyline([top, ...wire, end], { role: 'surface', width: 2.5, term: 'link' }),
    peg(top, 4),
    ball(end, 10),
    dimension(vec(rule, length), vec(rule, end.y), { role: 'measure', term: 'stretch' }),
    label(vec(rule, (length + end.y) / 2), fixed(end.y - length), {
      role: 'measure',
      side: 'right',
      size: 16,
      readout: true,
    }),
  ];
}
