import { balloon, band, capsule, line, peg, spot } from '../../kit/index.ts';
import { closestPointOnSegment } from '../../physics/geometry/segment.ts';
import { vec } from '../../physics/math/vector.ts';

const [a, b, p] = [vec(62, 142), vec(176, 116), vec(262, 58)];

export default [
  capsule(a, b, 28, { role: 'measure', width: 1.5, dash: 'dashed', fill: 0.1 }),
  band(a, b),
  balloon(p, 28, { sway: -0.2 }),
  line(p, closestPointOnSegment(p, a, b), { role: 'measure', width: 3 }),
  spot(p, { size: 3.5 }),
  peg(a, 7),
  peg(b, 7),
];
