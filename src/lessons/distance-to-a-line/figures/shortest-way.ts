import {
  balloon,
  circle,
  defineFigure,
  fixed,
  grid,
  label,
  labelAlong,
  line,
  num,
  range,
  rightAngle,
  roundTo,
  spot,
} from '../../../kit/index.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { pointAlong, projectOntoLine } from '../../../physics/geometry/segment.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { distance, subtract, vec } from '../../../physics/math/vector.ts';
import { balloonParam, peggedBand, pegParam, pegsApart } from '../../shared/pegboard.ts';

const [A, B, P] = [vec(-4.6, 4.4), vec(4.6, 6.2), vec(-0.2, 1.5)];
const [RADIUS, STEP] = [0.85, 0.002];
/** The tape stops short of the pegs, so that it never hides one. */
const [FIRST, LAST] = [0.04, 0.96];

export default defineFigure({
  title: 'The shortest way to the band',
  view: { x: -7.5, y: -0.2, width: 15, height: 7.4 },
  narrow: { x: -5.6, y: -0.6, width: 11.2, height: 8.2 },
  params: {
    a: pegParam('a', A),
    b: pegParam('b', B),
    p: balloonParam(P),
    place: range(0.8, {
      label: 'End of the tape',
      role: 'measure',
      min: FIRST,
      max: LAST,
      step: STEP,
    }),
  },
  handles: {
    ...pegsApart(3),
    p: { reach: () => RADIUS },
    place: {
      at: ({ a, b, place }) => pointAlong(a, b, place),
      from: (to, { a, b }) => projectOntoLine(to, a, b),
    },
  },
  cases: { shortest: { params: { a: A, b: B, p: P, place: projectOntoLine(P, A, B) } } },
  measure({ a, b, p, place }) {
    const end = pointAlong(a, b, place);
    const tape = distance(p, end);
    const foot = projectOntoLine(p, a, b);
    const best = clamp(foot, FIRST, LAST);
    // It is the shortest when no other place gives a smaller reading.
    const least = distance(p, pointAlong(a, b, roundTo(best, STEP)));
    const shortest = roundTo(tape, 0.01) <= roundTo(least, 0.01);
    return { end, tape, shortest, square: shortest && best === foot };
  },
  draw: ({ a, b, p, end, tape, shortest, square }) => [
    grid(1),
    circle(p, tape, { role: 'muted', width: 1, dash: 'dashed', term: 'circle' }),
    square &&
      tape > 0.4 &&
      rightAngle(footOnLine(p, a, b), subtract(b, a), subtract(p, end), {
        role: 'measure',
        width: 1.5,
      }),
    peggedBand(a, b),
    balloon(p, RADIUS, { term: 'p', sway: 0.9 }),
    line(p, end, { role: 'measure', width: 3, term: 'tape' }),
    spot(p, { size: 3.5, term: 'p' }),
    spot(end, { role: 'measure', term: 'tape' }),
    labelAlong(pointAlong(p, end, 0.25), end, `$${fixed(tape, 2)}$`, {
      role: 'measure',
      term: 'tape',
      awayFrom: a,
      readout: true,
    }),
    shortest && label(end, 'shortest', { role: 'measure', side: 'below', readout: true }),
  ],
  describe: ({ tape, shortest, square }) =>
    `A tape from the balloon’s centre to the band is ${num(tape)} long. ` +
    `It meets the band at ${square ? 'a right angle' : 'a slant'}, and ${shortest ? 'can’t' : 'could'} be shorter.`,
});
