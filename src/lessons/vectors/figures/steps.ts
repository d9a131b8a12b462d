import {
  arrow,
  defineFigure,
  endlessLine,
  grid,
  labelAlong,
  line,
  num,
  operand,
  polygon,
  spot,
} from '../../../kit/index.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { dot, vec, ZERO } from '../../../physics/math/vector.ts';
import { namedArrow, ray, SHADOW, turnParam, unitAt, vectorParam } from '../arrows.ts';

export default defineFigure({
  title: 'The shadows of the two legs add up',
  view: { x: -3, y: -1.2, width: 11, height: 5.6 },
  narrow: { x: -0.7, y: -1.5, width: 7.8, height: 6.2 },
  params: { a: vectorParam('a', vec(5, 2)), turn: turnParam(-180, 180) },
  cases: { back: { params: { a: vec(4, -1), turn: 36.9 } } },
  measure({ a, turn }) {
    const [u, corner] = [unitAt(turn), vec(a.x, 0)];
    return {
      u,
      corner,
      middle: footOnLine(corner, ZERO, u),
      foot: footOnLine(a, ZERO, u),
      first: dot(corner, u),
      second: dot(vec(0, a.y), u),
      shadow: dot(a, u),
    };
  },
  draw: ({ a, u, corner, middle, foot, first, second }, { pixel }) => [
    grid(1),
    endlessLine(ZERO, u, { role: 'surface', width: 1, opacity: 0.6 }),
    polygon([ZERO, corner, middle], { role: 'measure', fill: 0.07, width: 0, term: 'first' }),
    polygon([corner, a, foot, middle], { role: 'measure', fill: 0.18, width: 0, term: 'second' }),
    line(ZERO, middle, { ...SHADOW, term: 'first' }),
    line(middle, foot, { ...SHADOW, width: 7, opacity: 1, term: 'second' }),
    ray(corner, u, pixel),
    ray(a, u, pixel),
    arrow(ZERO, corner, { width: 2, term: 'ax' }),
    arrow(corner, a, { width: 2, term: 'ay' }),
    namedArrow('a', a),
    arrow(ZERO, u, { role: 'surface', width: 3, term: 'u' }),
    spot(ZERO),
    labelAlong(ZERO, u, '$u$', { role: 'surface', term: 'u', awayFrom: corner, gap: 10, size: 16 }),
    labelAlong(ZERO, corner, `$a_x = ${num(a.x)}$`, { term: 'ax', awayFrom: a }),
    labelAlong(corner, a, `$a_y = ${num(a.y)}$`, { term: 'ay', awayFrom: ZERO }),
    labelAlong(ZERO, middle, `$a_x u_x = ${num(first)}$`, {
      role: 'measure',
      term: 'first',
      readout: true,
      awayFrom: corner,
      gap: 12,
    }),
    labelAlong(middle, foot, `$a_y u_y = ${num(second)}$`, {
      role: 'measure',
      term: 'second',
      readout: true,
      awayFrom: corner,
      gap: 12,
    }),
  ],
  values: ({ first, second, shadow }) => ({
    first: num(first),
    second: operand(second),
    shadow: num(shadow),
  }),
  describe: ({ first, second, shadow }) =>
    `The horizontal leg of a casts a shadow of ${num(first)} and the upright leg one of ${num(second)}. Together they make the shadow of a, ${num(shadow)}.`,
});
