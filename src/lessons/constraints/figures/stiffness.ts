import { defineFigure, label, num, percent, range } from '../../../kit/index.ts';
import { solveLink } from '../../../physics/links/link.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import { lengthGuides, levelEnds, linkRow } from '../link-rows.ts';
import { LENGTH, passesOf } from '../examples.ts';

const [START, TURNS, ROW] = [8, 5, 0.8];

export default defineFigure({
  title: 'A soft link, corrected again and again',
  view: { x: -6.5, y: -1.2, width: 13, height: 5.9 },
  narrow: { x: -4.6, y: -1.4, width: 9.2, height: 6.1 },
  params: {
    s: range(0.5, { label: 'Stiffness $s$', role: 'surface', min: 0, max: 1, step: 0.05 }),
  },
  cases: { rigid: { params: { s: 1 } }, half: { params: { s: 0.5 } } },
  measure: ({ s }) => ({
    gaps: passesOf(levelEnds(START, 0), TURNS, (a, b) =>
      solveLink(a, b, LENGTH, { stiffness: s }),
    ).map((ends) => distance(...ends)),
  }),
  draw: ({ gaps }) => [
    lengthGuides(-0.8, TURNS * ROW + 0.4),
    gaps.map((gap, turn) => [
      linkRow(levelEnds(gap, turn * ROW)),
      label(
        vec(0, turn * ROW),
        turn
          ? `after ${turn}: ${percent((gap - LENGTH) / (START - LENGTH), 1)} left`
          : 'the whole error',
        { gap: 4, size: 13, role: 'muted', fixed: true, readout: turn > 0 },
      ),
    ]),
  ],
  describe: ({ s, gaps }) =>
    `With stiffness ${num(s)}, the link’s length goes ${gaps.map((gap) => num(gap)).join(', ')}.`,
});
