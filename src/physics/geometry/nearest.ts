import { distance, type Vec2 } from '../math/vector.ts';

/** The indexes of up to two joints within reach, nearest first. */
export function nearestTwo(
  p: Vec2,
  joints: readonly Vec2[],
  reach: number,
): number[] {
  let first = { index: -1, d: Infinity };
  let second = first;
  joints.forEach((joint, index) => {
    const d = distance(p, joint);
    if (d > reach) return;
    if (d < first.d) {
      second = first;
      first = { index, d };
    } else if (d < second.d) {
      second = { index, d };
    }
  });
  return [first.index, second.index].filter((index) => index >= 0);
}
