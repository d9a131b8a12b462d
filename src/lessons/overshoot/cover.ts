import { ball, ghost, line, polyline, rectangle, wall } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

export default [
  rectangle({ x: 0, y: 0, width: 320, height: 66 }, { role: 'surface', fill: 0.08, width: 0 }),
  wall(vec(0, 66), vec(320, 66), vec(0, -1), 12),
  line(vec(160, 86), vec(224, 30), { role: 'muted', dash: 'dashed', width: 1.5 }),
  polyline([vec(20, 208), vec(160, 86), vec(224, 142)], {
    role: 'velocity',
    dash: 'dotted',
    width: 2.5,
  }),
  ghost(vec(64, 170), 20),
  ghost(vec(160, 86), 20, { role: 'measure' }),
  ghost(vec(224, 30), 20, { role: 'ball' }),
  ball(vec(224, 142), 20),
];
