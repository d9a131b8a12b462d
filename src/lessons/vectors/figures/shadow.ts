import {
  defineFigure,
  endlessLine,
  fixed,
  grid,
  labelAlong,
  line,
  num,
  polygon,
  spot,
} from '../../../kit/index.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { dot, length, normalize, perpendicular, vec, ZERO } from '../../../physics/math/vector.ts';
import { namedArrow, ray, SHADOW, vectorParam } from '../arrows.ts';

export default defineFigure({
  title: 'The dot product as a shadow',
  view: { x: -5.5, y: -4, width: 13.4, height: 6.6 },
  narrow: { x: -3, y: -4.2, width: 9.4, height: 7 },
  params: { a: vectorParam('a', vec(4, -3)), b: vectorParam('b', vec(5, 1)) },
  cases: {
    level: { params: { a: vec(4, -3), b: vec(5, 0) } },
    square: { params: { a: vec(1, -2), b: vec(4, 2) } },
    behind: { params: { a: vec(-2, -3), b: vec(5, 1) } },
  },
  measure: ({ a, b }) => ({
    foot: footOnLine(a, ZERO, b),
    shadow: dot(a, normalize(b)),
    size: length(b),
    product: dot(a, b),
  }),
  draw: ({ a, b, foot, shadow, size }, { pixel }) => [
    grid(1),
    size > 0 && [
      endlessLine(ZERO, b, { role: 'surface', width: 1, opacity: 0.6, term: 'ground' }),
      polygon([ZERO, a, foot], { role: 'measure', fill: 0.1, width: 0 }),
      line(ZERO, foot, SHADOW),
      ray(a, b, pixel),
      labelAlong(ZERO, foot, `shadow $${num(shadow)}$`, {
        role: 'measure',
        term: 'shadow',
        awayFrom: a,
        gap: 12,
        readout: true,
      }),
    ],
    namedArrow('b', b, perpendicular(b)),
    namedArrow('a', a),
    spot(ZERO),
  ],
  readouts: ({ shadow, size, product }) => [
    {
      label: 'shadow',
      value: size > 0 ? fixed(shadow, 2) : 'none',
      role: 'measure',
      term: 'shadow',
    },
    { label: 'length of $b$', value: fixed(size, 2), role: 'surface', term: 'b' },
    { label: '$a · b$', value: fixed(product, 2) },
  ],
  describe: ({ shadow, size, product }) =>
    size > 0
      ? `The shadow of a on the line of b is ${num(shadow)}, and b is ${num(size)} long. Their dot product is ${num(product)}.`
      : 'The vector b is zero, so there is no line to cast a shadow on. The dot product is 0.',
});
