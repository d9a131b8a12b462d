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
  spot,
} from '../../../kit/index.ts';
import { distanceToLine, footOnLine } from '../../../physics/geometry/line.ts';
import { pointAlong, projectOntoLine } from '../../../physics/geometry/segment.ts';
import { distance, subtract, vec } from '../../../physics/math/vector.ts';
import { peggedBand } from '../../shared/pegboard.ts';

const [a, b, p] = [vec(-4.6, 4.4), vec(4.6, 6.2), vec(-0.2, 1.5)];
const bestPlace = projectOntoLine(p, a, b);

export default defineFigure({
  title: 'The shortest way to the band',
  view: { x: -7.5, y: -0.2, width: 15, height: 7.4 },
  narrow: { x: -5.6, y: -0.6, width: 11.2, height: 8.2 },
  params: {
    place: range(0.8, {
      label: 'End of the tape',
      role: 'measure',
      min: 0.04,
      max: 0.96,
      step: 0.002,
    }),
  },
  handles: {
    place: { at: ({ place }) => pointAlong(a, b, place), from: (to) => projectOntoLine(to, a, b) },
  },
  cases: { shortest: { params: { place: bestPlace } } },
  measure({ place }) {
    const end = pointAlong(a, b, place);
    const tape = distance(p, end);
    return { end, tape, shortest: tape - distanceToLine(p, a, b) < 0.005 };
  },
  draw: ({ end, tape, shortest }) => [
    grid(1),
    circle(p, tape, { role: 'muted', width: 1, dash: 'dashed', term: 'circle' }),
    shortest &&
      rightAngle(footOnLine(p, a, b), subtract(b, a), subtract(p, end), {
        role: 'measure',
        width: 1.5,
      }),
    peggedBand(a, b),
    balloon(p, 0.85, { term: 'p', sway: 0.9 }),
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
  describe: ({ tape, shortest }) =>
    `A tape from the balloon’s centre to the band is ${num(tape)} long. ` +
    (shortest
      ? 'It meets the band at a right angle, and can’t be shorter.'
      : 'It meets the band at a slant, and could be shorter.'),
});
