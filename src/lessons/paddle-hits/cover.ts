import { ball, circle, ghost, paddle, polyline } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const [from, turn, to] = [vec(76, 66), vec(156, 136), vec(218, 84)];

export default [
  [0, 1, 2, 3, 4].map((lamp) => [
    circle(vec(96 + 32 * lamp, 32), 12, { role: 'measure', fill: 0.16, width: 0 }),
    circle(vec(96 + 32 * lamp, 32), 8, { role: 'measure', fill: 1, width: 0 }),
  ]),
  polyline([from, turn, to], { role: 'velocity', dash: 'dotted', width: 2.5 }),
  ghost(turn, 17),
  paddle({ x: 92, y: 153, width: 136, height: 19 }),
  ball(to, 17),
];
