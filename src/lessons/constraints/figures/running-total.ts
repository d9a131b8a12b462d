import { defineFigure, label, line, num, range, toggle } from '../../../kit/index.ts';
import { solveCompliantLink } from '../../../physics/links/compliant-link.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import { LENGTH } from '../examples.ts';
import { lengthGuides, levelEnds, linkRow } from '../link-rows.ts';

const [START, PASSES, ROW] = [8, 4, 0.95];
const BOTTOM = PASSES * ROW + 0.4;

/** The link's error before any pass, and after each, all in one step. */
function errorsOf(give: number, remember: boolean): number[] {
  const [a, b] = levelEnds(START, 0).map((at) => ({ position: at, previous: at, inverseMass: 1 }));
  // In a step of length 1, the give is the compliance.
  const link = { length: LENGTH, compliance: give, total: 0 };
  const errors = [START - LENGTH];
  for (let pass = 0; pass < PASSES; pass++) {
    if (!remember) link.total = 0;
    solveCompliantLink(a, b, link, 1);
    errors.push(distance(a.position, b.position) - LENGTH);
  }
  return errors;
}

export default defineFigure({
  title: 'A compliant link, corrected again and again',
  view: { x: -6.5, y: -1.2, width: 13, height: 6.3 },
  narrow: { x: -4.6, y: -1.4, width: 9.2, height: 6.7 },
  params: {
    give: range(2, { label: 'Give $c$', role: 'surface', min: 0, max: 6, step: 0.5 }),
    remember: toggle(false, { label: 'Keep the total $λ$', role: 'measure' }),
  },
  cases: {
    kept: { params: { give: 2, remember: true } },
    rigid: { params: { give: 0, remember: true } },
  },
  measure: ({ give, remember }) => ({ errors: errorsOf(give, remember) }),
  draw({ errors }) {
    // The first pass is right either way, since there is no total yet to forget.
    const right = levelEnds(LENGTH + errors[1], BOTTOM);
    return [
      lengthGuides(-0.8, BOTTOM),
      right.map((end) =>
        line(vec(end.x, ROW / 2), end, { role: 'measure', width: 2, dash: 'dotted', term: 'due' }),
      ),
      label(vec(0, BOTTOM), 'dotted: where it should stop', {
        role: 'measure',
        side: 'below',
        term: 'due',
      }),
      errors.map((error, pass) => [
        linkRow(levelEnds(LENGTH + error, pass * ROW)),
        label(vec(0, pass * ROW), `${pass ? `pass ${pass}` : 'start'}: error ${num(error)}`, {
          gap: 6,
          size: 13,
          role: 'muted',
          fixed: true,
          readout: pass > 0,
        }),
      ]),
    ];
  },
  describe: ({ remember, errors }) =>
    `${remember ? 'With' : 'Without'} a running total, the link’s error goes ${errors.map((error) => num(error)).join(', ')}.`,
});
