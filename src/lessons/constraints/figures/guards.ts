import { defineFigure, fixed, label, range } from '../../../kit/index.ts';
import {
  solveLinkCapped,
  solveLinkPadded,
  solveLinkUnguarded,
} from '../../../physics/flawed/link-guards.ts';
import { solveLink } from '../../../physics/links/link.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import { lengthGuides, levelEnds, linkRow } from '../link-rows.ts';
import { LENGTH, passesOf } from '../examples.ts';

const GUARDS = [
  { name: 'No guard', solve: solveLinkUnguarded },
  { name: 'Capped', solve: solveLinkCapped },
  { name: 'Padded', solve: solveLinkPadded },
  { name: 'Fallback', solve: solveLink },
];
const ROW = 0.95;

export default defineFigure({
  title: 'Two joints in one place',
  view: { x: -5, y: -1.15, width: 10, height: 4.6 },
  narrow: { x: -3, y: -1.2, width: 6, height: 4.7 },
  params: {
    gap: range(1, { label: 'Starting gap', role: 'ball', min: 0, max: 5, step: 0.1 }),
    passes: range(5, { label: 'Passes', min: 1, max: 40, step: 1 }),
  },
  cases: { together: { params: { gap: 0 } }, near: { params: { gap: 1, passes: 5 } } },
  measure: ({ gap, passes }) => ({
    lengths: GUARDS.map(({ solve }) =>
      distance(...passesOf(levelEnds(gap, 0), passes, (a, b) => solve(a, b, LENGTH))[passes]),
    ),
  }),
  draw: ({ lengths }) => [
    lengthGuides(-0.85, 3 * ROW + 0.35),
    lengths.map((length, row) => {
      const [at, lost] = [vec(0, row * ROW), Number.isNaN(length)];
      return [
        lost
          ? label(at, 'both joints are lost', { role: 'ball', side: 'center' })
          : linkRow(levelEnds(length, at.y)),
        label(at, `${GUARDS[row].name}: ${lost ? 'not a number' : fixed(length, 3)}`, {
          gap: 14,
          bold: true,
        }),
      ];
    }),
  ],
  describe: ({ lengths }) =>
    lengths
      .map(
        (length, row) =>
          `${GUARDS[row].name}: ${Number.isNaN(length) ? 'not a number' : fixed(length, 3)}.`,
      )
      .join(' '),
});
