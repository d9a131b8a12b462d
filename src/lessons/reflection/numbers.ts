import { num, pair } from '../../kit/index.ts';
import { partAlong, reflectAlong } from '../../physics/collision/reflect-along.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { dot, length, perpendicular, vec } from '../../physics/math/vector.ts';

export const V = vec(3, -4);
const U = vec(1, 0);
const N = perpendicular(U);

export const numbers = {
  v: pair(V),
  u: pair(U),
  n: pair(N),
  uDotV: num(dot(U, V)),
  nDotV: num(dot(N, V)),
  along: pair(partAlong(V, U)),
  across: pair(partAlong(V, N)),
  byDirection: pair(reflectAlong(V, U)),
  byNormal: pair(reflect(V, N)),
  speed: num(length(V)),
  soft: pair(reflect(V, N, 0.5)),
  softSpeed: num(length(reflect(V, N, 0.5))),
};
