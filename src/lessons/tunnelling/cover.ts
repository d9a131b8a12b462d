import { ball, capsule, ghost, line } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const [top, bottom] = [vec(160, 48), vec(160, 152)];

export default [
  capsule(top, bottom, 24, { role: 'surface', fill: 0.08, width: 1.25, dash: 'dashed' }),
  capsule(top, bottom, 5, { role: 'surface', fill: 1, width: 0 }),
  line(vec(-10, 134), vec(286, 75), { role: 'velocity', dash: 'dotted', width: 2.5 }),
  ghost(vec(34, 125), 19, { role: 'ball', opacity: 0.5 }),
  ghost(vec(114, 109), 19, { role: 'ball', opacity: 0.75 }),
  ghost(vec(206, 91), 19, { role: 'ball' }),
  ball(vec(286, 75), 19),
];
