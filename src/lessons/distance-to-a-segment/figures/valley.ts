import {
  balloon,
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
import { balloonParam, peggedBand } from '../../shared/pegboard.ts';
import { A as a, B as b, BEYOND, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { footMark, lineThrough, RADIUS, tape } from './parts.ts';

const [FROM, TO, TOP] = [-0.5, 2.5, 12];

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
    p: { ...balloonParam(BEYOND), within: { x: 0, y: 0, width: 9, height: 8 } },
    t: range(0.4, { label: '$t$', role: 'measure', min: -0.4, max: 2.2, step: 0.01 }),
  },
  handles: {
    p: { reach: () => RADIUS },
    t: { at: ({ t }) => pointAlong(a, b, t), from: (to) => projectOntoLine(to, a, b) },
  },
  cases: {
    beside: { params: { p: P, t: projectOntoLine(P, a, b) } },
    beyond: { params: { p: BEYOND, t: 1 } },
  },
  measure: ({ p, t }) => ({ ...stepsOf({ p, a, b }), reading: distance(p, pointAlong(a, b, t)) }),
  draw({ p, t, foot, tHat, reading }) {
    const tapeAt = (place: number): number => distance(p, pointAlong(a, b, place));
    const bottom = vec(tHat, tapeAt(tHat));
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
            footMark(bottom),
            spot(vec(t, reading), { role: 'measure', term: 'd' }),
            label(bottom, '$\\hat t$', { role: 'measure', term: 'foot', gap: 10 }),
          ],
        ),
      ),
    ];
  },
  readouts: ({ reading, tHat }) => [
    { label: 'tape', value: fixed(reading, 2), role: 'measure', term: 'd' },
    { label: 'lowest at $\\hat t$', value: fixed(tHat, 2), role: 'measure', term: 'foot' },
  ],
  describe: ({ t, reading, tHat, tStar }) =>
    `At t = ${num(t)} the tape is ${num(reading)} long. The graph is a valley, lowest at t = ${num(tHat)}. Between the pegs it is lowest at t = ${num(tStar)}.`,
});
