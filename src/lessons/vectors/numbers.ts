import { num, pair } from '../../kit/index.ts';
import { advance, cross, length, normalize, vec } from '../../physics/math/vector.ts';

export const A = vec(4, 3);
export const FLIGHT = { start: vec(2, 5), velocity: vec(3, -1), seconds: 3 };
export const SIDES = { a: vec(6, 2), b: vec(3, 5) };

export const numbers = {
  a: pair(A),
  length: num(length(A)),
  unit: pair(normalize(A)),
  start: pair(FLIGHT.start),
  velocity: pair(FLIGHT.velocity),
  seconds: num(FLIGHT.seconds),
  end: pair(advance(FLIGHT.start, FLIGHT.velocity, FLIGHT.seconds)),
  sideA: pair(SIDES.a),
  sideB: pair(SIDES.b),
  cross: num(cross(SIDES.a, SIDES.b)),
  swapped: num(cross(SIDES.b, SIDES.a)),
};
