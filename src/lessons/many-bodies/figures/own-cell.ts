import { circle, defineFigure, discs, label, line, num, pair, toggle } from '../../../kit/index.ts';
import { cellOf, gridNear, gridOf, scanNear } from '../../../physics/collision/neighbours.ts';
import { nearInOwnCell } from '../../../physics/flawed/own-cell.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import {
  blockAround,
  cellLines,
  dots,
  openCells,
  pointerParam,
  REACH,
  reachAround,
} from '../field.ts';

const ROOM = { width: 540, height: 240 };
// Placed clear of the cells' names.
// prettier-ignore
const JOINTS = [
  [22, 42], [84, 100], [40, 160], [100, 216], [140, 36], [164, 96], [136, 152], [204, 44], [224, 110],
  [204, 166], [226, 146], [206, 222], [260, 110], [284, 88], [288, 144], [280, 170], [276, 34],
  [318, 104], [346, 46], [334, 160], [312, 222], [388, 94], [404, 212], [440, 40], [456, 156], [512, 102], [500, 220],
].map(([x, y]) => vec(x, y));
const GRID = gridOf(JOINTS, REACH);
const CELLS = Array.from({ length: 36 }, (_, index) => vec(index % 9, Math.floor(index / 9)));

export default defineFigure({
  title: 'Filing joints by cell',
  view: { x: -6, y: -6, width: 552, height: 252 },
  narrow: { x: 114, y: -6, width: 312, height: 252 },
  params: {
    p: pointerParam(vec(252, 156), { x: 0, y: 0, width: 539, height: 239 }),
    block: toggle(false, { label: 'Open the cells around it too', role: 'surface' }),
  },
  cases: { block: { params: { block: true } } },
  measure({ p, block }) {
    const found = block
      ? gridNear(JOINTS, GRID, p, REACH).found
      : nearInOwnCell(JOINTS, GRID, p, REACH);
    const missed = scanNear(JOINTS, p, REACH).found.filter((i) => !found.includes(i));
    return { found, missed, cell: cellOf(p, REACH) };
  },
  draw: ({ p, block, found, missed, cell }, { view }) => [
    cellLines(REACH, ROOM),
    openCells(blockAround(p, block ? REACH : 0, REACH)),
    CELLS.filter(({ x }) => x * REACH >= view.x && (x + 1) * REACH <= view.x + view.width).map(
      ({ x, y }) => {
        const own = x === cell.x && y === cell.y;
        const at = vec(x * REACH + 4, y * REACH + 10);
        // A name that the circle would cross is left out.
        const crossed = Math.abs(distance(vec(at.x + 9, at.y), p) - REACH) < 13;
        return (
          (own || !crossed) &&
          label(at, `${x}, ${y}`, {
            role: own ? 'surface' : 'muted',
            bold: own,
            side: 'right',
            gap: 0,
            size: 12,
            fixed: true,
            bare: true,
          })
        );
      },
    ),
    discs(dots(JOINTS, 2.6), { role: 'muted' }),
    found.map((i) => line(p, JOINTS[i], { role: 'measure', width: 1.5, term: 'found' })),
    missed.map((i) =>
      line(p, JOINTS[i], { role: 'ball', width: 1.5, dash: 'dotted', term: 'missed' }),
    ),
    reachAround(p),
    discs(
      dots(
        found.map((i) => JOINTS[i]),
        4.6,
      ),
      { role: 'measure', term: 'found' },
    ),
    missed.map((i) => circle(JOINTS[i], 6, { role: 'ball', term: 'missed' })),
  ],
  readouts: ({ found, missed }) => [
    { label: 'found', value: num(found.length), role: 'measure', term: 'found' },
    { label: 'missed', value: num(missed.length), role: 'ball', term: 'missed' },
  ],
  values: ({ p, cell }) => ({ x: num(p.x), y: num(p.y), column: num(cell.x), row: num(cell.y) }),
  describe: ({ cell, found, missed }) =>
    `The pointer is in cell ${pair(cell)}. Of the joints within reach, the search finds ${found.length} and misses ${missed.length}.`,
});
