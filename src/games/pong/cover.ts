import { ball, line, polyline, wall } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';
import { newPaddle } from './court.ts';
import { arcPaddlePicture } from './paddle-picture.ts';

export default [
  line(vec(160, 14), vec(160, 186), { role: 'muted', width: 1.5, dash: 'dashed', opacity: 0.5 }),
  wall(vec(0, 14), vec(320, 14), vec(0, -1), 14),
  wall(vec(0, 186), vec(320, 186), vec(0, 1), 14),
  polyline([vec(52, 104), vec(140, 25), vec(216, 93)], {
    role: 'velocity',
    dash: 'dotted',
    width: 2.5,
  }),
  arcPaddlePicture({ ...newPaddle(0, 'curved', 80), position: vec(44, 122) }),
  arcPaddlePicture({ ...newPaddle(1, 'curved', 80), position: vec(276, 112) }),
  ball(vec(216, 93), 11),
];
