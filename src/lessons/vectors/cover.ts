import { arrow, balloon, polyline } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const [start, corner, end] = [vec(40, 150), vec(180, 172), vec(236, 78)];

export default [
  polyline([start, vec(96, 56), end], { role: 'muted', width: 1.5, dash: 'dashed' }),
  balloon(vec(261, 62), 26, { sway: -0.2 }),
  arrow(start, corner, { role: 'ball', width: 3.5 }),
  arrow(corner, end, { role: 'surface', width: 3.5 }),
  arrow(start, end, { role: 'measure', width: 3.5 }),
];
