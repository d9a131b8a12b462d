import {
  choice,
  defineFigure,
  discs,
  label,
  line,
  num,
  panel,
  plot,
  plotPanel,
  polyline,
  range,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { pairsAmong } from '../../../physics/collision/neighbours.ts';
import { power } from '../../../physics/math/power.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { crowdIn, CROWDS, GRID_TESTS } from '../crowd.ts';

const TEST_TICKS = ['1', '100', '10,000', '1 million', '100 million'];

/** The power of ten that makes `value`, found by halving, since `Math.log10` differs between engines. */
function zerosIn(value: number): number {
  let zeros = 0;
  for (let step = 8; step > 0.001; step /= 2) if (power(10, zeros + step) <= value) zeros += step;
  return zeros;
}

const onPlot = (n: number, tests: number): Vec2 => vec(zerosIn(n), zerosIn(tests));

export default defineFigure({
  title: 'Tests against the size of the crowd',
  panels: {
    crowd: {
      view: { x: -0.1, y: -0.2, width: 1.2, height: 1.4 },
      narrow: { x: -0.5, y: -0.08, width: 2, height: 1.16 },
    },
    tests: plotPanel(1.4, 1.35),
  },
  params: {
    crowd: range(4, {
      label: 'Balls $n$',
      role: 'ball',
      min: 0,
      max: CROWDS.length - 1,
      step: 1,
      format: (index) => num(CROWDS[index]),
    }),
    room: choice('grows', {
      label: 'The room',
      options: { grows: 'grows too', fixed: 'stays the same' },
    }),
  },
  cases: {
    most: { params: { crowd: CROWDS.length - 1, room: 'grows' } },
    squeezed: { params: { crowd: 7, room: 'fixed' } },
  },
  measure({ crowd, room }) {
    const n = CROWDS[crowd];
    return { n, scan: pairsAmong(n), grid: GRID_TESTS[room][crowd] };
  },
  draw({ n, room, scan, grid }) {
    const { side, centres } = crowdIn(room, n);
    // A ball's centre is in the room, so its edge may be half a cell outside.
    const unit = 1 / (side + 1);
    const balls: number[] = [];
    for (const { x, y } of centres) balls.push((x + 0.5) * unit, (y + 0.5) * unit, unit / 2);
    return [
      panel('crowd', [
        rectangle({ x: 0, y: 0, width: 1, height: 1 }, { role: 'surface' }),
        discs(balls, { role: 'ball', opacity: 0.75 }),
      ]),
      panel(
        'tests',
        plot(
          {
            x: {
              from: 1,
              to: 4,
              label: 'balls',
              ticks: [1, 2, 3, 4],
              format: (zeros) => num(Number(`1e${zeros}`)),
            },
            y: {
              from: 0,
              to: 8,
              label: 'tests in one step',
              ticks: [0, 2, 4, 6, 8],
              format: (zeros) => TEST_TICKS[zeros / 2],
            },
          },
          [
            line(onPlot(n, grid), onPlot(n, scan), { role: 'muted', width: 1, dash: 'dotted' }),
            polyline(
              CROWDS.map((each) => onPlot(each, pairsAmong(each))),
              { dash: 'dashed', term: 'scan' },
            ),
            polyline(
              CROWDS.map((each, index) => onPlot(each, GRID_TESTS[room][index])),
              { role: 'surface', width: 3, term: 'grid' },
            ),
            spot(onPlot(n, scan), { term: 'scan' }),
            spot(onPlot(n, grid), { role: 'surface', term: 'grid' }),
            label(onPlot(1400, pairsAmong(1400)), 'scan', { term: 'scan', gap: 14 }),
            label(onPlot(2000, GRID_TESTS[room][CROWDS.indexOf(2000)]), 'grid', {
              role: 'surface',
              term: 'grid',
              side: 'below',
              gap: 14,
            }),
          ],
        ),
      ),
    ];
  },
  readouts: ({ scan, grid }) => [
    { label: 'scan tests', value: num(scan), term: 'scan' },
    { label: 'grid tests', value: num(grid), role: 'surface', term: 'grid' },
  ],
  describe: ({ n, scan, grid }) =>
    `For ${num(n)} balls, a scan makes ${num(scan)} tests and a grid makes ${num(grid)}.`,
});
