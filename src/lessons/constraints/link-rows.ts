// Links laid level one above another, to compare each with the length it should be.
import { ball, label, line, type Drawing } from '../../kit/index.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';
import { strainedLink } from './chain-shapes.ts';
import { LENGTH } from './examples.ts';

export const levelEnds = (apart: number, y: number): [Vec2, Vec2] => [
  vec(-apart / 2, y),
  vec(apart / 2, y),
];

export function lengthGuides(top: number, bottom: number): Drawing {
  return [
    levelEnds(LENGTH, 0).map(({ x }) =>
      line(vec(x, top), vec(x, bottom), {
        role: 'muted',
        width: 1.25,
        dash: 'dashed',
        term: 'rest',
      }),
    ),
    label(vec(0, top), `$L = ${LENGTH}$`, {
      role: 'surface',
      size: 16,
      side: 'center',
      term: 'rest',
    }),
  ];
}

export function linkRow([a, b]: [Vec2, Vec2]): Drawing {
  return [strainedLink(a, b, LENGTH, 0.5), ball(a, 0.15), ball(b, 0.15)];
}
