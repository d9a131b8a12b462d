import {
  arrow,
  defineFigure,
  label,
  labelAlong,
  num,
  percent,
  polygon,
  range,
  rectangle,
  type Drawing,
} from '../../../kit/index.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { add, advance, cross, scale, vec, ZERO, type Vec2 } from '../../../physics/math/vector.ts';
import { vectorParam } from '../arrows.ts';
import { SIDES } from '../numbers.ts';

/** Opaque, so that it hides the floor that it slides over. */
function card(corners: readonly Vec2[], role: 'ball' | 'surface'): Drawing {
  return [
    polygon(corners, { role: 'panel', fill: 1, width: 0 }),
    polygon(corners, { role, fill: 0.12, width: 1, term: 'cards' }),
  ];
}

export default defineFigure({
  title: 'Why the cross product is an area',
  view: { x: -3.9, y: -1, width: 16.8, height: 9 },
  narrow: { x: -1.7, y: -1.1, width: 12.2, height: 9.3 },
  params: {
    // Within these bounds the spare corner always lies inside the final rectangle.
    a: vectorParam('a', SIDES.a, { x: 4, y: 1, width: 2.5, height: 1.5 }),
    b: vectorParam('b', SIDES.b, { x: 1.5, y: 3.5, width: 2, height: 1.5 }),
    slide: range(0, {
      label: 'Slide the cards',
      role: 'measure',
      min: 0,
      max: 1,
      step: 0.01,
      format: percent,
    }),
  },
  cases: { slid: { params: { slide: 1 } } },
  measure({ a, b, slide }) {
    const far = add(a, b);
    const [first, second] = [clamp(2 * slide, 0, 1), clamp(2 * slide - 1, 0, 1)];
    return {
      far,
      area: cross(a, b),
      rising: [b, far, vec(b.x, far.y)].map((corner) => advance(corner, b, -first)),
      crossing: [ZERO, b, vec(0, b.y)].map((corner) => advance(corner, a, second)),
      whole: { x: 0, y: a.y, width: a.x, height: b.y },
      spare: { x: 0, y: b.y, width: b.x, height: a.y },
    };
  },
  draw: ({ a, b, slide, far, area, rising, crossing, whole, spare }) => [
    polygon([ZERO, vec(a.x, 0), a, vec(far.x, a.y), far, vec(b.x, far.y), b, vec(0, b.y)], {
      role: 'measure',
      fill: 0.34,
      width: 0,
      term: 'area',
    }),
    rectangle(spare, { role: 'muted', fill: 0.2, width: 0, term: 'spare' }),
    rectangle({ x: a.x, y: 0, width: b.x, height: a.y }, { role: 'muted', fill: 0.2, width: 0 }),
    card([ZERO, vec(a.x, 0), a], 'ball'),
    card([a, vec(far.x, a.y), far], 'surface'),
    card(crossing, 'surface'),
    card(rising, 'ball'),
    rectangle({ x: 0, y: 0, width: far.x, height: far.y }, { role: 'muted', width: 1.5 }),
    slide === 1 && rectangle(whole, { role: 'measure', width: 3, term: 'whole' }),
    arrow(ZERO, a, { role: 'ball', width: 3, term: 'a' }),
    arrow(ZERO, b, { role: 'surface', width: 3, term: 'b', opacity: slide > 0.5 ? 0.25 : 1 }),
    label(vec(a.x / 2, 0), '$a_x$', { role: 'ball', size: 16 }),
    label(vec(a.x + b.x / 2, 0), '$b_x$', { role: 'surface', size: 16 }),
    label(vec(far.x, a.y / 2), '$a_y$', { role: 'ball', side: 'right', size: 16 }),
    label(vec(far.x, a.y + b.y / 2), '$b_y$', { role: 'surface', side: 'right', size: 16 }),
    label(vec(b.x / 2, b.y + a.y / 2), '$a_y b_x$', {
      side: 'center',
      bare: true,
      term: 'spare',
      size: 16,
    }),
    slide === 0 && [
      labelAlong(scale(a, 0.4), a, '$a$', {
        role: 'ball',
        term: 'a',
        awayFrom: b,
        bare: true,
        size: 16,
      }),
      labelAlong(scale(b, 0.4), b, '$b$', {
        role: 'surface',
        term: 'b',
        awayFrom: a,
        bare: true,
        size: 16,
      }),
      label(scale(far, 0.5), `area $${num(area)}$`, {
        side: 'center',
        bare: true,
        term: 'area',
        size: 16,
        readout: true,
      }),
    ],
    slide === 1 &&
      label(vec((a.x + b.x) / 2 - 0.4, a.y + b.y / 3), '$a_x b_y − a_y b_x$', {
        side: 'center',
        bare: true,
        term: 'area',
        readout: true,
      }),
  ],
  values: ({ a, b, area }) => ({
    ax: num(a.x),
    ay: num(a.y),
    bx: num(b.x),
    by: num(b.y),
    area: num(area),
  }),
  describe: ({ a, b, slide, area }) =>
    slide < 1
      ? `Four triangular cards and two corner blocks fit in a tray around a parallelogram of area ${num(area)}.`
      : `With the cards paired up, the bare floor is a rectangle ${num(a.x)} by ${num(b.y)}, less a block ${num(b.x)} by ${num(a.y)}. Its area is still ${num(area)}.`,
});
