import { balloon, band, endlessLine, peg, polyline } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const [a, b] = [vec(40, 168), vec(128, 150)];

export default [
  endlessLine(a, b, { role: 'muted', width: 1.5, dash: 'dashed' }),
  polyline([vec(120, 10), vec(218, 106), vec(256, 56)], {
    role: 'velocity',
    dash: 'dotted',
    width: 2.5,
  }),
  band(a, b),
  peg(a, 7),
  peg(b, 7),
  balloon(vec(256, 56), 25, { sway: 0.3 }),
];
