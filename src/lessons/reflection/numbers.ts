import { num, pair } from '../../kit/index.ts';
import { partAlong, reflectAlong } from '../../physics/collision/reflect-along.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { dot, length, perpendicular, vec } from '../../physics/math/vector.ts';

export const V = vec(3, -4);
const R = vec(1, 0);
const N = perpendicular(R);

export const numbers = {
  v: pair(V),
  r: pair(R),
  n: pair(N),
  rDotV: num(dot(R, V)),
  nDotV: num(dot(N, V)),
  along: pair(partAlong(V, R)),
  across: pair(partAlong(V, N)),
  byDirection: pair(reflectAlong(V, R)),
  byNormal: pair(reflect(V, N)),
  speed: num(length(V)),
  soft: pair(reflect(V, N, 0.5)),
  softSpeed: num(length(reflect(V, N, 0.5))),
};
