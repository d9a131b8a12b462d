import {
  balloon,
  beside,
  curve,
  defineFigure,
  fixed,
  grid,
  label,
  line,
  num,
  panel,
  plot,
  plotPanel,
  range,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { pointAlong, projectOntoLine } from '../../../physics/geometry/segment.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import { balloonParam, peggedBand, pegParam, pegsApart } from '../../shared/pegboard.ts';
import { A, B, BEYOND, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { ENDS, footMark, lineThrough, RADIUS, tape } from './parts.ts';

const [FROM, TO, TOP] = [-0.5, 2.5, 12];
const ROOM = { x: 0, y: 0, width: 9, height: 8 };

export default defineFigure({
  title: 'Distance against t',
  panels: {
    board: {
      view: { x: -1.4, y: -1.2, width: 11.8, height: 10.6 },
      narrow: { x: -2, y: -1, width: 13.4, height: 10.4 },
    },
    graph: plotPanel(1.1, 1.6),
  },
  params: {
    a: pegParam('a', A, ROOM),
    b: pegParam('b', B, ROOM),
    p: balloonParam(BEYOND, ROOM),
    t: range(0.4, { label: '$t$', role: 'measure', min: -0.4, max: 2.2, step: 0.01 }),
  },
  handles: {
    ...pegsApart(2),
    p: { reach: () => RADIUS },
    t: {
      at: ({ a, b, t }) => pointAlong(a, b, t),
      from: (to, { a, b }) => projectOntoLine(to, a, b),
    },
  },
  cases: {
    beside: { params: { a: A, b: B, p: P, t: projectOntoLine(P, A, B) } },
    beyond: { params: { a: A, b: B, p: BEYOND, t: 1 } },
  },
  measure: ({ a, b, p, t }) => ({
    ...stepsOf({ p, a, b }),
    reading: distance(p, pointAlong(a, b, t)),
  }),
  draw({ a, b, p, t, foot, tHat, reading }) {
    const tapeAt = (place: number): number => distance(p, pointAlong(a, b, place));
    const bottom = vec(tHat, tapeAt(tHat));
    const inPlot = tHat >= FROM && tHat <= TO;
    return [
      panel('board', [
        grid(1),
        lineThrough(a, b),
        peggedBand(a, b, { pegRadius: 0.2 }),
        balloon(p, RADIUS, { term: 'p', glass: true }),
        line(p, foot, { role: 'muted', width: 1.5, dash: 'dotted' }),
        footMark(foot),
        tape(p, pointAlong(a, b, t)),
      ]),
      panel(
        'graph',
        plot(
          {
            x: { from: FROM, to: TO, label: '$t$', ticks: [0, 1, 2] },
            y: { from: 0, to: TOP, label: 'length of the tape', ticks: [0, 4, 8, 12] },
          },
          [
            rectangle(
              { x: 0, y: 0, width: 1, height: TOP },
              { role: 'surface', fill: 0.1, width: 0, term: 'band' },
            ),
            label(vec(0.5, TOP), 'the band', { role: 'surface', side: 'below', term: 'band' }),
            curve(FROM, TO, tapeAt, { role: 'muted', width: 1.5, dash: 'dashed', term: 'line' }),
            curve(0, 1, tapeAt, { role: 'surface', width: 4, term: 'band' }),
            line(vec(t, 0), vec(t, reading), { role: 'measure', width: 3, term: 'd' }),
            inPlot && footMark(bottom),
            spot(vec(t, reading), { role: 'measure', term: 'd' }),
            inPlot && label(bottom, '$\\hat t$', { role: 'measure', term: 'foot', gap: 10 }),
          ],
        ),
      ),
    ];
  },
  readouts: ({ reading, tHat }) => [
    { label: 'tape', value: fixed(reading, 2), role: 'measure', term: 'd' },
    {
      label: 'lowest at $\\hat t$',
      value: beside(tHat, ENDS, fixed),
      role: 'measure',
      term: 'foot',
    },
  ],
  describe: ({ t, reading, tHat, tStar }) =>
    `At t = ${num(t)} the tape is ${num(reading)} long. The graph is a valley, lowest at t = ${beside(tHat, ENDS)}. Between the pegs it is lowest at t = ${beside(tStar, ENDS)}.`,
});
