import { defineFigure, num, percent, range, toggle } from '../../../kit/index.ts';
import { solveLink } from '../../../physics/links/link.ts';
import { jointParam, LINK_BOARD, linkDiagram } from '../link-diagram.ts';
import { LENGTH, X1, X2 } from '../examples.ts';

export default defineFigure({
  title: 'Heavy joints and pins',
  ...LINK_BOARD,
  params: {
    x2: jointParam(2, { x: 4.5, y: 4 }),
    mass: range(3, { label: 'Mass of $x_1$', role: 'ball', min: 1, max: 10, step: 0.5 }),
    pinned: toggle(false, { label: 'Pin $x_1$' }),
  },
  without: ({ pinned }) => [pinned && 'mass'],
  cases: { pinned: { params: { pinned: true, x2: X2 } } },
  measure({ x2, mass, pinned }) {
    const inverseMassA = pinned ? 0 : 1 / mass;
    return {
      share: inverseMassA / (inverseMassA + 1),
      after: solveLink(X1, x2, LENGTH, { inverseMassA }),
    };
  },
  draw: ({ x2, mass, pinned, after }) =>
    linkDiagram([X1, x2], after, [pinned ? 0 : 0.14 * Math.sqrt(mass), 0.14]),
  readouts: ({ share }) => [
    { label: 'done by $x_1$', value: percent(share), role: 'normal' },
    { label: 'done by $x_2$', value: percent(1 - share), role: 'normal' },
  ],
  describe: ({ mass, pinned, share }) =>
    `The first joint ${pinned ? 'is pinned' : `has mass ${num(mass)}`}, and makes ${percent(share)} of the correction.`,
});
