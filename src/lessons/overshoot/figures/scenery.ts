// The walls and the marks that this lesson's figures share.
import {
  circle,
  endlessLine,
  ghost,
  group,
  label,
  polyline,
  rectangle,
  wall,
  type Drawing,
  type View,
} from '../../../kit/index.ts';
import type { Bounds } from '../../../physics/collision/walls.ts';
import { distance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { RADIUS } from '../numbers.ts';

export const MASONRY = { role: 'surface', fill: 0.07, width: 0 } as const;
export const CONTACT_LINE = {
  role: 'surface',
  width: 1.25,
  dash: 'dashed',
  term: 'contact',
} as const;

/** A solid ceiling at y = 0, and the line that a touching ball's centre is on. */
export function ceiling({ x, y, width }: View): Drawing {
  return [
    rectangle({ x, y, width, height: -y }, MASONRY),
    wall(vec(x, 0), vec(x + width, 0), vec(0, -1), 2.5, { term: 'wall' }),
    endlessLine(vec(0, RADIUS), vec(1, RADIUS), CONTACT_LINE),
  ];
}

export function fourWalls({ width, height }: Bounds): Drawing {
  const corners = [vec(0, 0), vec(width, 0), vec(width, height), vec(0, height)];
  const outwards = [vec(0, -1), vec(1, 0), vec(0, 1), vec(-1, 0)];
  return corners.map((corner, side) =>
    wall(corner, corners[(side + 1) % 4], outwards[side], 4, { term: 'wall' }),
  );
}

/** Where the ball was in earlier frames, joined in order. */
export function framesSoFar(positions: readonly Vec2[]): Drawing {
  return group({ term: 'frames' }, [
    polyline(positions, { role: 'ball', width: 1.25, opacity: 0.5 }),
    positions
      .slice(0, -1)
      .map((at) => ghost(at, RADIUS, { role: 'ball', dash: undefined, opacity: 0.5 })),
  ]);
}

/** The way that a real ball would go. */
export function trueTrack(points: readonly Vec2[]): Drawing {
  return polyline(points, { role: 'measure', dash: 'dotted', width: 2.5, term: 'truth' });
}

/** Where a real ball would be: a ring that just fits round ours. */
export function trueRing(at: Vec2, radius = RADIUS): Drawing {
  return circle(at, radius * 1.2, { role: 'measure', width: 2.5, term: 'truth' });
}

/** Says which is which, once the two have parted. */
export function nameBoth(ours: Vec2, real: Vec2, pixel: number): Drawing {
  const gap = (1.2 * RADIUS) / pixel + 6;
  const apart = distance(ours, real);
  return (
    apart > 2 * RADIUS && [
      label(real, 'a real ball', { role: 'measure', term: 'truth', side: vec(-1, 0.5), gap }),
      apart > 2.5 * RADIUS + 40 * pixel &&
        label(ours, 'our ball', { role: 'ball', term: 'p', side: 'below', gap }),
    ]
  );
}
