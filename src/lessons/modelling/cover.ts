import { arrow, balloon, band, circle, line, peg, spot } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const [thing, model] = [vec(84, 68), vec(228, 68)];
const [a, b] = [vec(182, 168), vec(290, 148)];

export default [
  band(vec(34, 168), vec(142, 148)),
  peg(vec(34, 168), 7),
  peg(vec(142, 148), 7),
  balloon(thing, 36, { sway: 0.25 }),
  line(a, b, { role: 'surface', dash: 'dashed' }),
  spot(a, { role: 'surface' }),
  spot(b, { role: 'surface' }),
  circle(model, 36, { role: 'ball', dash: 'dashed', fill: 0.07 }),
  arrow(model, vec(256, 126), { role: 'velocity' }),
  spot(model, { role: 'ball' }),
];
