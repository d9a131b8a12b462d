import { num, pair } from '../../kit/index.ts';
import { sweepCircle, type Hit } from '../../physics/collision/sweep.ts';
import { moveThenLook, sweepOnlyOnce } from '../../physics/flawed/tunnelling.ts';
import { ZERO, type Vec2 } from '../../physics/math/vector.ts';
import {
  CORNER,
  CORNER_SHOT,
  GLANCING_START,
  MOTION,
  POST,
  RADIUS,
  REACH,
  sweepAmong,
  THICKNESS,
} from './setting.ts';
import { misses, THROWS } from './trials.ts';

function hitFrom(start: Vec2): Hit {
  const hit = sweepCircle(start, RADIUS, MOTION, POST.a, POST.b);
  if (!hit) throw new Error('A worked example misses its wall');
  return hit;
}

const fast = misses(moveThenLook, 4 * REACH, THICKNESS);
const { ball, bounces } = sweepAmong(CORNER_SHOT, 1, CORNER);
const [first, second] = bounces.map(({ hit }) => hit.t);

export const numbers = {
  radius: num(RADIUS),
  thickness: num(THICKNESS),
  reach: num(REACH),
  zone: num(2 * REACH),
  safeSpeed: num(60 * REACH),
  throws: num(THROWS),
  fast: num(4 * REACH),
  fastThrough: num(fast.through, 0),
  fastUnseen: num(fast.unseen, 0),
  safeWithFour: num(4 * REACH),
  a: pair(POST.a),
  b: pair(POST.b),
  motion: pair(MOTION),
  sideT: num(hitFrom(ZERO).t),
  glancingStart: pair(GLANCING_START),
  endT: num(hitFrom(GLANCING_START).t),
  endNormal: pair(hitFrom(GLANCING_START).normal),
  cornerStart: pair(CORNER_SHOT.position),
  cornerMotion: pair(CORNER_SHOT.velocity),
  firstT: num(first),
  left: num(1 - first),
  secondShare: num(second),
  secondT: num(first + (1 - first) * second),
  cornerEnd: pair(ball.position),
  onceEnd: pair(sweepOnlyOnce(CORNER_SHOT, 1, CORNER).position),
};
