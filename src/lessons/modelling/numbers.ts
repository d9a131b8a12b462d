import { num, pair } from '../../kit/index.ts';
import { bounceOffSegment } from '../../physics/collision/reflect.ts';
import { distanceToSegment } from '../../physics/geometry/segment.ts';
import { vec } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';

export const BALLOON: Ball = { position: vec(1, 2), velocity: vec(2, 1.5), radius: 1 };
export const A = vec(2, 6);
export const B = vec(9, 6);

const arrived = coast(BALLOON, 2);

export const numbers = {
  start: pair(BALLOON.position),
  velocity: pair(BALLOON.velocity),
  afterOneSecond: pair(coast(BALLOON, 1).position),
  arrived: pair(arrived.position),
  d: num(distanceToSegment(arrived.position, A, B)),
  rebound: pair(bounceOffSegment(arrived, A, B).velocity),
};
