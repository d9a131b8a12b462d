import {
  arcPoints,
  arrow,
  defineFigure,
  endlessLine,
  grid,
  label,
  line,
  num,
  polygon,
  polyline,
  roundTo,
  spot,
  toggle,
  type Drawing,
} from '../../../kit/index.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { angleOf } from '../../../physics/math/trig.ts';
import {
  add,
  cross,
  dot,
  length,
  perpendicular,
  scale,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { compass, GUIDE, namedArrow, ray, SHADOW, vectorParam } from '../arrows.ts';

const A = vec(4, -1);

function turnOf(area: number): string {
  return area > 0 ? 'clockwise' : 'anticlockwise';
}

/** The shorter turn from a to b, with an arrowhead if there is room for one. */
function turnArrow(a: Vec2, b: Vec2, pixel: number): Drawing {
  const [from, turn] = [angleOf(a), angleOf(vec(dot(a, b), cross(a, b)))];
  const points = arcPoints(ZERO, 46 * pixel, from, from + turn);
  const head = arcPoints(ZERO, 46 * pixel, from + turn - Math.sign(turn) * 0.4, from + turn);
  return [
    polyline(points, { width: 1.5 }),
    Math.abs(turn) > 0.4 && arrow(head[0], head[head.length - 1], { width: 1.5 }),
  ];
}

export default defineFigure({
  title: 'The cross product as a signed area',
  view: { x: -5.4, y: -3.8, width: 15, height: 8.3 },
  narrow: { x: -2.8, y: -3.9, width: 9.4, height: 8.5 },
  params: {
    a: vectorParam('a', A),
    b: vectorParam('b', vec(2, 3)),
    turned: toggle(false, { label: 'Show $a$ turned a quarter', role: 'normal' }),
  },
  cases: {
    negative: { params: { a: A, b: vec(1, -2.5) } },
    flat: { params: { a: A, b: scale(A, -0.5) } },
    turned: { params: { a: A, b: vec(2, 3), turned: true } },
  },
  // Rounded, so that arrows in line give exactly 0 and not a speck with a sign.
  measure: ({ a, b }) => ({
    far: add(a, b),
    across: perpendicular(a),
    area: roundTo(cross(a, b), 1e-6),
  }),
  draw: ({ a, b, turned, far, across, area }, context) => [
    grid(1),
    compass(context),
    length(a) > 0 && endlessLine(ZERO, a, { ...GUIDE, opacity: 0.6 }),
    polygon([ZERO, a, far, b], {
      role: area < 0 ? 'muted' : 'measure',
      dash: area < 0 ? 'dashed' : undefined,
      fill: 0.16,
      width: 1,
      term: 'area',
    }),
    area !== 0 && turnArrow(a, b, context.pixel),
    turned &&
      length(a) > 0 && [
        line(ZERO, footOnLine(b, ZERO, across), SHADOW),
        ray(b, across, context.pixel),
        arrow(ZERO, across, { role: 'normal', term: 'across' }),
        label(across, '$(−a_y, a_x)$', { role: 'normal', term: 'across', side: 'left', gap: 12 }),
      ],
    namedArrow('a', a, scale(across, area < 0 ? 1 : -1)),
    namedArrow('b', b),
    spot(ZERO),
    label(scale(far, 0.5), `$${area > 0 ? '+' : ''}${num(area)}$`, {
      role: area < 0 ? 'ink' : 'measure',
      term: 'area',
      side: 'center',
      size: 18,
      bare: true,
      readout: true,
    }),
  ],
  readouts: ({ area }) => [
    { label: '$a × b$', value: num(area), role: 'measure', term: 'area' },
    { label: 'turn, $a$ to $b$', value: area === 0 ? 'in line' : turnOf(area) },
  ],
  describe: ({ area }) =>
    `The cross product is ${num(area)}. ` +
    (area === 0
      ? 'The parallelogram is flat.'
      : `On the screen, the shorter turn from a to b is ${turnOf(area)}.`),
});
