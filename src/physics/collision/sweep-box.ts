import { boxNormal, distanceToBox, type Box } from '../geometry/box.ts';
import { dot, length, vec, type Vec2 } from '../math/vector.ts';
import { earlier, sweepCircle, type Hit } from './sweep.ts';

/** The first touch of a moving circle on a box, if any. */
export function sweepBox(
  center: Vec2,
  radius: number,
  motion: Vec2,
  box: Box,
): Hit | null {
  const gap = distanceToBox(center, box) - radius;
  if (gap > length(motion)) return null;
  if (gap <= 0) {
    const normal = boxNormal(center, box);
    return dot(normal, motion) < 0 ? { t: 0, normal } : null;
  }
  const { x, y, width, height } = box;
  const corners = [
    vec(x, y),
    vec(x + width, y),
    vec(x + width, y + height),
    vec(x, y + height),
  ];
  let first: Hit | null = null;
  for (const [index, a] of corners.entries()) {
    const b = corners[(index + 1) % 4];
    first = earlier(first, sweepCircle(center, radius, motion, a, b));
  }
  return first;
}
