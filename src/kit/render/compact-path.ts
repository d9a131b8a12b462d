import { distanceToSegment } from '../../physics/geometry/segment.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import { toPoints } from '../draw/shapes.ts';
import { short } from './outlines.ts';

/** Pixels. Too little to see, even on paper. */
const TOLERANCE = 0.2;

/** The points between the first and the last that matter: Ramer, Douglas and Peucker's method. */
function corners(points: readonly Vec2[]): Vec2[] {
  const gaps = points.map((point) =>
    distanceToSegment(point, points[0], points[points.length - 1]),
  );
  const widest = gaps.reduce((best, gap, index) => (gap > gaps[best] ? index : best), 0);
  if (!(gaps[widest] > TOLERANCE)) return [];
  return [
    ...corners(points.slice(0, widest + 1)),
    points[widest],
    ...corners(points.slice(widest)),
  ];
}

/** Shortens long runs of lines in SVG path data, which are most of the weight of a page's stills. */
export function compactPath(d: string): string {
  return d.replace(/M[-\d. ]+(?:L[-\d. ]+){3,}/g, (run) => {
    const points = toPoints(run.slice(1).split(/[ L]/).map(Number));
    const kept = [points[0], ...corners(points), points[points.length - 1]];
    const moves = kept
      .slice(1)
      .map(({ x, y }, index) => `${short(x - kept[index].x)} ${short(y - kept[index].y)}`);
    return `M${kept[0].x} ${kept[0].y}l${moves.join(' ')}`.replaceAll(' -', '-');
  });
}
