// The lesson's truss of twenty joints, with y up.
import type { Chain } from '../../physics/links/chain.ts';
import { stepTruss, trussOf } from '../../physics/links/truss.ts';
import { shuffled, type Random } from '../../physics/math/random.ts';
import { vec } from '../../physics/math/vector.ts';

export const NUDGE = vec(0, -0.001);
export const STEPS_PER_FRAME = 10;

/** Top and bottom joints in turn, from left to right. */
export const REST = Array.from({ length: 10 }, (_, index) => [
  vec(1 + 10 * index, 75),
  vec(6 + 10 * index, 55),
]).flat();

interface Span {
  truss: Chain;
  sag: number;
  deepest: number;
  /** Only in a span whose links are shuffled before each pass. */
  random?: Random;
}

export function newSpan(diagonals: boolean, shuffle = false): Span {
  const pairs = [[0, 1]];
  for (let top = 2; top < REST.length; top += 2) {
    pairs.push([top, top + 1], [top - 2, top], [top - 1, top + 1]);
    if (diagonals) pairs.push([top - 2, top + 1]);
  }
  const span = { truss: trussOf(REST, pairs, [0, 1, 18, 19]), sag: 0, deepest: 0 };
  return shuffle ? { ...span, random: { seed: 1 } } : span;
}

export function runFrame(span: Span, stiffness: number): void {
  const { joints, links } = span.truss;
  for (let step = 0; step < STEPS_PER_FRAME; step++) {
    const turns = span.random ? shuffled(span.random, links) : links;
    stepTruss({ joints, links: turns }, NUDGE, stiffness);
  }
  span.sag = Math.max(...joints.map(({ position }, index) => REST[index].y - position.y));
  span.deepest = Math.max(span.deepest, span.sag);
}
