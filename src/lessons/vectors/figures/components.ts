import {
  arrow,
  balloon,
  defineFigure,
  grid,
  label,
  labelAlong,
  line,
  num,
  operand,
  pair,
  polygon,
  rightAngle,
  spot,
} from '../../../kit/index.ts';
import { length, subtract, vec, ZERO } from '../../../physics/math/vector.ts';
import { compass, vectorParam } from '../arrows.ts';
import { A } from '../numbers.ts';

const RADIUS = 0.5;
const LEG = { width: 2, dash: 'dashed' } as const;

export default defineFigure({
  title: 'Components and length',
  view: { x: -5, y: -2.2, width: 13.6, height: 6.8 },
  narrow: { x: -2.4, y: -2.4, width: 8.6, height: 7.2 },
  params: { a: vectorParam('a', A) },
  handles: { a: { reach: () => RADIUS } },
  cases: { above: { params: { a: vec(4, -1) } }, worked: { params: { a: A } } },
  measure: ({ a }) => ({ corner: vec(a.x, 0), size: length(a) }),
  draw: ({ a, corner, size }, context) => [
    grid(1),
    compass(context),
    polygon([ZERO, corner, a], { role: 'ball', fill: 0.06, width: 0 }),
    balloon(a, RADIUS, { glass: true, term: 'balloon' }),
    line(ZERO, corner, { ...LEG, term: 'ax' }),
    line(corner, a, { ...LEG, term: 'ay' }),
    Math.min(Math.abs(a.x), Math.abs(a.y)) > 0.5 &&
      rightAngle(corner, subtract(ZERO, corner), subtract(a, corner)),
    arrow(ZERO, a, { role: 'ball', width: 3, term: 'a' }),
    spot(ZERO, { term: 'origin' }),
    label(ZERO, 'origin', {
      role: 'muted',
      term: 'origin',
      side: a.x < 0 ? 'right' : 'left',
      gap: 10,
    }),
    a.x !== 0 && labelAlong(ZERO, corner, `$a_x = ${num(a.x)}$`, { term: 'ax', awayFrom: a }),
    a.y !== 0 &&
      labelAlong(corner, a, `$a_y = ${num(a.y)}$`, { term: 'ay', awayFrom: ZERO, gap: 12 }),
    labelAlong(ZERO, a, `length $${num(size)}$`, {
      role: 'ball',
      term: 'a',
      awayFrom: corner,
      readout: true,
    }),
  ],
  values: ({ a, size }) => ({ x: operand(a.x), y: operand(a.y), length: num(size) }),
  describe: ({ a, size }) =>
    `The arrow from the origin to the balloon is ${pair(a)}, and its length is ${num(size)}.`,
});
