import { arrow, balloon, band, ghost, line, peg } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const [a, b, turn] = [vec(64, 32), vec(256, 32), vec(160, 56)];

export default [
  ghost(turn, 22),
  line(vec(62, 162), turn, { role: 'velocity', dash: 'dotted', width: 2.5 }),
  arrow(turn, vec(218, 119), { role: 'velocity' }),
  arrow(vec(160, 34), vec(160, 128), { role: 'normal' }),
  band(a, b, { twang: -3 }),
  peg(a, 7),
  peg(b, 7),
  balloon(vec(238, 140), 23, { sway: 0.4 }),
];
