import {
  arrow,
  defineFigure,
  dimension,
  endlessLine,
  grid,
  label,
  num,
  pair,
  polyline,
  range,
  spot,
  type Drawing,
  type Style,
} from '../../../kit/index.ts';
import {
  length,
  perpendicular,
  scale,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { GUIDE, vectorParam } from '../arrows.ts';

/** The two components, measured `gap` away from their legs. */
function legs({ x, y }: Vec2, gap: number, look: Pick<Style, 'role' | 'term'>): Drawing {
  const below = -Math.sign(y) * gap;
  return (
    Math.min(Math.abs(x), Math.abs(y)) > 0.4 && [
      gap > 0 && dimension(vec(0, below), vec(x, below), { ...look, width: 1.25 }),
      label(vec(x / 2, below), num(x), { ...look, side: vec(0, -y), readout: gap > 0 }),
      label(vec(x, y / 2), num(y), { ...look, side: vec(x, 0), readout: gap > 0 }),
    ]
  );
}

export default defineFigure({
  title: 'Scaling an arrow',
  view: { x: -7, y: -3.3, width: 14, height: 6.6 },
  narrow: { x: -5.6, y: -3.6, width: 11.2, height: 7.2 },
  params: {
    a: vectorParam('a', vec(2, -1), { x: -2, y: -1.2, width: 4, height: 2.4 }),
    factor: range(2.5, { label: 'Factor $k$', role: 'measure', min: -2.5, max: 2.5, step: 0.1 }),
  },
  cases: { backwards: { params: { factor: -1 } } },
  measure: ({ a, factor }) => ({ scaled: scale(a, factor) }),
  draw: ({ a, factor, scaled }) => [
    grid(1),
    length(a) > 0 && endlessLine(ZERO, a, { ...GUIDE, opacity: 0.5 }),
    polyline([ZERO, vec(scaled.x, 0), scaled], {
      role: 'measure',
      width: 1,
      fill: 0.1,
      term: 'scaled',
    }),
    polyline([ZERO, vec(a.x, 0), a], { role: 'ball', width: 1, fill: 0.12, term: 'a' }),
    arrow(ZERO, scaled, { role: 'measure', width: 4.5, term: 'scaled' }),
    arrow(ZERO, a, { role: 'ball', term: 'a' }),
    spot(ZERO),
    legs(a, 0, { role: 'ball', term: 'a' }),
    Math.abs(factor - 1) > 0.45 && legs(scaled, 0.85, { role: 'measure', term: 'scaled' }),
    label(a, '$a$', {
      role: 'ball',
      term: 'a',
      side: scale(perpendicular(a), -1),
      gap: 14,
      size: 16,
    }),
    label(scaled, `$${num(factor)}a$`, {
      role: 'measure',
      term: 'scaled',
      side: scale(perpendicular(a), -1),
      size: 16,
    }),
  ],
  readouts: ({ a, scaled }) => [
    { label: '$a$', value: pair(a), role: 'ball', term: 'a' },
    { label: '$ka$', value: pair(scaled), role: 'measure', term: 'scaled' },
  ],
  describe: ({ a, factor, scaled }) =>
    `The vector ${pair(a)}, scaled by ${num(factor)}, is ${pair(scaled)}.`,
});
