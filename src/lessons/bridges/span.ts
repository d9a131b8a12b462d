// The lesson's truss of twenty joints, with y up.
import type { Chain } from '../../physics/links/chain.ts';
import { stepTruss, trussOf } from '../../physics/links/truss.ts';
import { vec } from '../../physics/math/vector.ts';

const NUDGE = vec(0, -0.001);
const STEPS_PER_FRAME = 10;

/** Top and bottom joints in turn, from left to right. */
export const REST = Array.from({ length: 10 }, (_, index) => [
  vec(1 + 10 * index, 75),
  vec(6 + 10 * index, 55),
]).flat();

interface Span {
  truss: Chain;
  sag: number;
  deepest: number;
}

export function newSpan(diagonals: boolean): Span {
  const pairs = [[0, 1]];
  for (let top = 2; top < REST.length; top += 2) {
    pairs.push([top, top + 1], [top - 2, top], [top - 1, top + 1]);
    if (diagonals) pairs.push([top - 2, top + 1]);
  }
  return { truss: trussOf(REST, pairs, [0, 1, 18, 19]), sag: 0, deepest: 0 };
}

export function runFrame(span: Span, stiffness: number): void {
  for (let step = 0; step < STEPS_PER_FRAME; step++) stepTruss(span.truss, NUDGE, stiffness);
  span.sag = Math.max(
    ...span.truss.joints.map(({ position }, index) => REST[index].y - position.y),
  );
  span.deepest = Math.max(span.deepest, span.sag);
}
