import { num } from '../../kit/index.ts';
import { collideBalls } from '../../physics/collision/collide.ts';
import { impulseBetween } from '../../physics/collision/impulse.ts';
import { gridNear, gridOf, pairsAmong } from '../../physics/collision/neighbours.ts';
import { vec, ZERO } from '../../physics/math/vector.ts';
import { gridTests } from './crowd.ts';
import { JOINTS, POINTER, REACH } from './field.ts';

const heavy = { position: ZERO, velocity: vec(120, 0), radius: 1, mass: 3 };
const light = { position: vec(2, 0), velocity: ZERO, radius: 1, mass: 1 };
const [a, b] = collideBalls(heavy, light);

export const numbers = {
  reach: num(REACH),
  joints: num(JOINTS.length),
  gridTests: num(gridNear(JOINTS, gridOf(JOINTS, REACH), POINTER, REACH).tests),
  pairsOfTen: num(pairsAmong(10)),
  pairsOfTwenty: num(pairsAmong(20)),
  pairsOfForty: num(pairsAmong(40)),
  crowdPairs: num(pairsAmong(10_000)),
  crowdTests: num(gridTests('grows', 10_000)),
  speed: num(heavy.velocity.x),
  impulse: num(impulseBetween(heavy.velocity.x, 1 / heavy.mass, 1 / light.mass)),
  speedA: num(a.velocity.x),
  speedB: num(b.velocity.x),
  momentum: num(a.mass * a.velocity.x + b.mass * b.velocity.x),
};
