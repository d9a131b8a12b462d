import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'distance-is-nan': {
    symptom: 'The distance to a line segment is NaN',
    also: ['zero-length segment', 'collision fails when both ends are the same point'],
    group: 'breaks',
    cause:
      'Finding the closest point divides by the segment’s length squared, which is zero when its ends are in one place. The result is NaN, and a test such as “less than the radius” is then always false.',
    figure: 'one-hole',
    bug: { params: { a: { x: 3, y: 3 }, b: { x: 3, y: 3 } } },
    fixed: { guard: true },
    remedy: 'Treat a segment with no length as a single point.',
    code: { symbol: 'projectOntoLine distanceToSegment', mark: '=== 0' },
  },
};
