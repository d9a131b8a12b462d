import { defineFigure, num, panel } from '../../../kit/index.ts';
import {
  candidatesNear,
  gridNear,
  gridOf,
  scanNear,
} from '../../../physics/collision/neighbours.ts';
import {
  blockAround,
  cellLines,
  FIELD,
  JOINTS,
  openCells,
  POINTER,
  pointerParam,
  REACH,
  search,
} from '../field.ts';

const GRID = gridOf(JOINTS, REACH);
const FRAME = {
  view: { x: -20, y: -70, width: 760, height: 575 },
  narrow: { x: -45, y: -72, width: 810, height: 566 },
};

export default defineFigure({
  title: 'A scan and a grid, side by side',
  panels: { scan: { ...FRAME, title: 'Scan' }, grid: { ...FRAME, title: 'Grid' } },
  params: { p: pointerParam(POINTER, FIELD, 'grid') },
  measure: ({ p }) => ({
    scan: scanNear(JOINTS, p, REACH),
    grid: gridNear(JOINTS, GRID, p, REACH),
  }),
  draw: ({ p, scan, grid }) => [
    panel('scan', search(JOINTS, p, [...JOINTS.keys()], scan.found)),
    panel('grid', [
      cellLines(REACH),
      openCells(blockAround(p, REACH, REACH)),
      search(JOINTS, p, candidatesNear(GRID, p, REACH), grid.found),
    ]),
  ],
  readouts: ({ scan, grid }) => [
    { label: 'scan tests', value: num(scan.tests) },
    { label: 'grid tests', value: num(grid.tests), role: 'surface', term: 'block' },
    { label: 'scan finds', value: num(scan.found.length), role: 'measure', term: 'found' },
    { label: 'grid finds', value: num(grid.found.length), role: 'measure', term: 'found' },
  ],
  describe: ({ scan, grid }) =>
    `The scan makes ${scan.tests} tests and finds ${scan.found.length}. The grid makes ${grid.tests} and finds ${grid.found.length}.`,
});
