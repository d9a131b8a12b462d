import { defineFigure, num, pair } from '../../../kit/index.ts';
import { solveLink } from '../../../physics/links/link.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import { jointParam, LINK_BOARD, linkDiagram } from '../link-diagram.ts';
import { excessOf, LENGTH, X1, X2 } from '../examples.ts';

export default defineFigure({
  title: 'One link, put right',
  ...LINK_BOARD,
  params: { x1: jointParam(1, X1), x2: jointParam(2, X2) },
  cases: {
    worked: { params: { x1: X1, x2: X2 } },
    close: { params: { x1: vec(1, 1.5), x2: vec(2, 2.5) } },
  },
  measure: ({ x1, x2 }) => ({ apart: distance(x1, x2), after: solveLink(x1, x2, LENGTH) }),
  draw: ({ x1, x2, after }) => linkDiagram([x1, x2], after),
  values: ({ apart }) => ({ apart: num(apart), d2: apart > 0 ? num(excessOf(apart)) : '−∞' }),
  describe: ({ apart, after }) =>
    `The joints are ${num(apart)} apart. A link of length ${LENGTH} moves them to ${pair(after[0])} and ${pair(after[1])}.`,
});
