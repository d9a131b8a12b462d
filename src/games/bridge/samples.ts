import { vec } from '../../physics/math/vector.ts';
import { emptyDesign, withLinks, type Design } from './design.ts';

/** A row of triangles over the second level's gap, `depth` pixels tall. */
export function zigzagBridge(depth: number): Design {
  const start = emptyDesign(1);
  const between = Array.from({ length: 9 }, (_, index) =>
    vec(20 + 20 * index, index % 2 ? 0 : -depth),
  );
  const joints = [...start.joints, ...between];
  // From left to right, each joint is linked to the two before it.
  const order = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1];
  return order.reduce<Design>(
    (design, joint, index) =>
      withLinks(design, joints, joint, order.slice(Math.max(0, index - 2), index)),
    { ...start, joints },
  );
}
