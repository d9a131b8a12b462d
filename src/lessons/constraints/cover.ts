import { ball, peg } from '../../kit/index.ts';
import { sin } from '../../physics/math/trig.ts';
import { vec } from '../../physics/math/vector.ts';
import { ropeShapes } from './rope-shapes.ts';

const joints = Array.from({ length: 21 }, (_, index) =>
  vec(46 + 11 * index, 40 + 3.2 * index + 78 * sin(index * 0.19)),
);

export default [ropeShapes(joints, 10), peg(joints[0], 10), ball(joints[20], 22)];
