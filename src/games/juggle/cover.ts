import { balloon, band, local, mix, peg, polyline, rectangle } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';
import { pegboard } from './board.ts';

const BANDS = [
  [vec(0, 2), vec(2, 3)],
  [vec(4, 0), vec(5, 2)],
];

export default [
  rectangle(
    { x: 0, y: 0, width: 320, height: 200 },
    { role: 'sky', fadeTo: mix('sky', 'panel', 0.75), fill: 1, width: 0 },
  ),
  local(vec(55, 36), 42, [
    pegboard(6, 4),
    polyline([vec(0.95, 0.3), vec(0.95, 1.97), vec(2.2, 1.03)], {
      role: 'velocity',
      dash: 'dotted',
      width: 2.5,
    }),
    BANDS.map(([a, b]) => [band(a, b), peg(a, 0.12), peg(b, 0.12)]),
    balloon(vec(2.2, 1.03), 0.45, { sway: 0.3 }),
    balloon(vec(3.8, 1.9), 0.45, { sway: -0.2 }),
  ]),
];
