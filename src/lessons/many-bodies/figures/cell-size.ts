import { inParts } from '../../../kit/define/in-parts.ts';
import {
  defineFigure,
  label,
  line,
  num,
  panel,
  plot,
  plotPanel,
  polyline,
  range,
  spot,
} from '../../../kit/index.ts';
import { candidatesNear, gridNear, gridOf } from '../../../physics/collision/neighbours.ts';
import { vec } from '../../../physics/math/vector.ts';
import {
  blockAround,
  cellLines,
  FIELD,
  JOINTS,
  openCells,
  POINTER,
  pointerParam,
  REACH,
  scatter,
  search,
} from '../field.ts';

const [SMALLEST, LARGEST, STEP] = [10, 240, 5];
const PLACES = scatter(60, FIELD, 3);

interface Cost {
  readonly size: number;
  readonly cells: number;
  readonly tests: number;
}

function averageCost(size: number): Cost {
  const grid = gridOf(JOINTS, size);
  let [cells, tests] = [0, 0];
  for (const p of PLACES) {
    cells += blockAround(p, REACH, size).cells;
    tests += candidatesNear(grid, p, REACH).length;
  }
  return { size, cells: cells / PLACES.length, tests: tests / PLACES.length };
}

function* costOfEachSize(): Generator<void, readonly Cost[]> {
  const costs = [];
  for (let size = SMALLEST; size <= LARGEST; size += STEP) {
    costs.push(averageCost(size));
    yield;
  }
  return costs;
}

const COSTS = inParts(costOfEachSize());

export default defineFigure({
  title: 'Choosing the size of a cell',
  panels: {
    field: {
      view: { x: -20, y: -30, width: 760, height: 540 },
      narrow: { x: -20, y: -15, width: 760, height: 510 },
    },
    costs: plotPanel(1.15, 1.35),
  },
  params: {
    p: pointerParam(POINTER),
    size: range(REACH, {
      label: 'Cell size $s$',
      role: 'surface',
      min: SMALLEST,
      max: LARGEST,
      step: STEP,
      unit: 'px',
    }),
  },
  cases: {
    huge: { params: { size: LARGEST } },
    tiny: { params: { size: SMALLEST } },
    reach: { params: { size: REACH } },
  },
  prepare: COSTS,
  measure({ p, size }) {
    const grid = gridOf(JOINTS, size);
    const costs = COSTS.result();
    return {
      ...gridNear(JOINTS, grid, p, REACH),
      candidates: candidatesNear(grid, p, REACH),
      block: blockAround(p, REACH, size),
      costs,
      average: costs[Math.round((size - SMALLEST) / STEP)],
    };
  },
  draw: ({ p, size, block, candidates, found, costs, average }) => [
    panel('field', [cellLines(size), openCells(block), search(JOINTS, p, candidates, found)]),
    panel(
      'costs',
      plot(
        {
          x: { from: 0, to: LARGEST, label: 'cell size, px', ticks: [0, 60, 120, 180, 240] },
          y: { from: 0, to: 200, label: 'work in an average search' },
        },
        [
          line(vec(size, 0), vec(size, 200), { role: 'muted', width: 1, dash: 'dotted' }),
          polyline(
            costs.map((cost) => vec(cost.size, cost.cells)),
            { role: 'surface', term: 'block' },
          ),
          polyline(
            costs.map((cost) => vec(cost.size, cost.tests)),
            { dash: 'dashed', width: 1.5, term: 'tests' },
          ),
          polyline(
            costs.map((cost) => vec(cost.size, cost.cells + cost.tests)),
            { role: 'measure', width: 3, term: 'work' },
          ),
          spot(vec(size, average.cells + average.tests), { role: 'measure', term: 'work' }),
          label(vec(135, 4), 'cells', { gap: 3, role: 'surface', term: 'block' }),
          label(vec(222, 58), 'tests', { side: 'below', gap: 2, term: 'tests' }),
          label(vec(150, 75), 'both together', { role: 'measure', term: 'work' }),
        ],
      ),
    ),
  ],
  readouts: ({ block, tests, found }) => [
    { label: 'cells opened', value: num(block.cells), role: 'surface', term: 'block' },
    { label: 'tests', value: num(tests), term: 'tests' },
    { label: 'found', value: num(found.length), role: 'measure', term: 'found' },
  ],
  describe: ({ size, block, tests, found }) =>
    `With cells ${size} pixels wide, this search opens ${block.cells} of them, makes ${tests} tests and finds ${found.length}.`,
});
