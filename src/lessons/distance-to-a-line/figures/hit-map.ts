import {
  capsule,
  defineFigure,
  discs,
  endlessLine,
  label,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { touchesLine } from '../../../physics/flawed/line-bounce.ts';
import { distanceToSegment, pointAlong } from '../../../physics/geometry/segment.ts';
import {
  add,
  advance,
  normalize,
  perpendicular,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { BOARD, peggedBand, pegParam } from '../../shared/pegboard.ts';

const SPACING = 0.3;
const [COLUMNS, ROWS] = [60, 34];
const PLACES = Array.from({ length: COLUMNS * ROWS }, (_, index) =>
  vec(
    BOARD.view.x + ((index % COLUMNS) + 0.5) * SPACING,
    BOARD.view.y + (Math.floor(index / COLUMNS) + 0.5) * SPACING,
  ),
);

const dots = (places: readonly Vec2[], size: number): number[] =>
  places.flatMap(({ x, y }) => [x, y, size]);

/** The edges of the stripe, and what lies between them. */
function stripe(a: Vec2, b: Vec2, radius: number): Drawing {
  const along = normalize(subtract(b, a));
  if (along === ZERO) return null;
  const out = perpendicular(along);
  const name = (at: Vec2, text: string, role: 'measure' | 'ball', term: string): Drawing =>
    label(advance(at, out, radius), text, { role, term, side: out, bold: true });
  return [
    [-radius, radius].map((side) => {
      const through = advance(a, out, side);
      return endlessLine(through, add(through, along), {
        role: 'ball',
        width: 1,
        opacity: 0.5,
        term: 'phantom',
      });
    }),
    name(pointAlong(a, b, 0.5), 'true hits', 'measure', 'real'),
    name(advance(b, along, radius + 2), 'false hits', 'ball', 'phantom'),
  ];
}

export default defineFigure({
  title: 'Every position that counts as a hit',
  ...BOARD,
  params: {
    a: pegParam('a', vec(3, 2.5)),
    b: pegParam('b', vec(7, 4.5)),
    radius: range(1, { label: 'Radius $r$', role: 'ball', min: 0.3, max: 2, step: 0.05 }),
  },
  cases: { short: { params: { a: vec(4.6, 3.3), b: vec(5.4, 3.7) } } },
  measure({ a, b, radius }) {
    const sorted = { clear: [] as Vec2[], real: [] as Vec2[], phantom: [] as Vec2[] };
    for (const position of PLACES) {
      const hit = touchesLine({ position, velocity: ZERO, radius }, a, b);
      sorted[
        !hit ? 'clear' : distanceToSegment(position, a, b) <= radius ? 'real' : 'phantom'
      ].push(position);
    }
    return sorted;
  },
  draw: ({ a, b, radius, clear, real, phantom }) => [
    discs(dots(clear, 0.025), { role: 'muted', opacity: 0.5 }),
    capsule(a, b, radius, { role: 'measure', width: 2, fill: 0.08, term: 'real' }),
    discs(dots(real, 0.06), { role: 'measure', opacity: 0.6, term: 'real' }),
    discs(dots(phantom, 0.06), { role: 'ball', term: 'phantom' }),
    stripe(a, b, radius),
    peggedBand(a, b),
  ],
  readouts: ({ real, phantom }) => [
    { label: 'true hits', value: String(real.length), role: 'measure', term: 'real' },
    { label: 'false hits', value: String(phantom.length), role: 'ball', term: 'phantom' },
  ],
  describe: ({ real, phantom }) =>
    `Of the positions that the test calls a hit, ${real.length} touch the band. Another ${phantom.length} lie beyond its ends and touch nothing.`,
});
