// One brick on graph paper, and a ball's centre to drag round it.
import { point } from '../../kit/index.ts';
import type { Vec2 } from '../../physics/math/vector.ts';

export const PAPER = {
  view: { x: -3.6, y: -1.2, width: 17.2, height: 9 },
  narrow: { x: -1.2, y: -1.4, width: 13.4, height: 9.8 },
};

export function centerParam({ x, y }: Vec2): ReturnType<typeof point> {
  return point(x, y, { label: 'Centre $p$', role: 'ball', term: 'p', step: 0.1, keyStep: 0.5 });
}
