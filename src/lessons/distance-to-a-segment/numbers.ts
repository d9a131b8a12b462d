import { num, pair } from '../../kit/index.ts';
import { length, vec } from '../../physics/math/vector.ts';
import { stepsOf } from './steps.ts';

export const A = vec(1, 1);
export const B = vec(5, 4);
export const P = vec(2, 5);
export const FAR = vec(9, 7);
/** Past peg b and off the line, so that the foot and the closest point are both in plain view. */
export const BEYOND = vec(6, 7);

const near = stepsOf({ p: P, a: A, b: B });
const far = stepsOf({ p: FAR, a: A, b: B });

export const numbers = {
  a: pair(A),
  b: pair(B),
  p: pair(P),
  product: num(near.product),
  length: num(length(near.along)),
  shadow: num(near.product / length(near.along)),
  tHat: num(near.tHat),
  closest: pair(near.closest),
  d: num(near.d),
  far: pair(FAR),
  farTHat: num(far.tHat),
  farTStar: num(far.tStar),
  farClosest: pair(far.closest),
  farD: num(far.d),
};
