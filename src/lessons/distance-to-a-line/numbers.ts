import { num, pair } from '../../kit/index.ts';
import { distanceToLine } from '../../physics/geometry/line.ts';
import { distanceToSegment } from '../../physics/geometry/segment.ts';
import { cross, distance, subtract, vec } from '../../physics/math/vector.ts';

export const A = vec(1, 1);
export const B = vec(5, 4);
export const P = vec(2, 5);
export const FAR = vec(9, 7);

export const numbers = {
  a: pair(A),
  b: pair(B),
  p: pair(P),
  along: pair(subtract(B, A)),
  toP: pair(subtract(P, A)),
  area: num(Math.abs(cross(subtract(B, A), subtract(P, A)))),
  base: num(distance(A, B)),
  d: num(distanceToLine(P, A, B)),
  far: pair(FAR),
  farD: num(distanceToLine(FAR, A, B)),
  farToBand: num(distanceToSegment(FAR, A, B)),
};
