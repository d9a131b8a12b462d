import {
  balloon,
  band,
  beside,
  circle,
  defineFigure,
  fixed,
  grid,
  label,
  labelAlong,
  line,
  num,
  peg,
  point,
  range,
  rectangle,
  spot,
  withoutDust,
  type Drawing,
  type Role,
} from '../../../kit/index.ts';
import { closestPointOnSegment, distanceToSegment } from '../../../physics/geometry/segment.ts';
import { advance, normalize, perpendicular, subtract, vec } from '../../../physics/math/vector.ts';
import { pegParam } from '../../shared/pegboard.ts';

const PEGS = { a: vec(-3, 0), b: vec(3, 0) };
/** Above the bars. */
const PEG_ROOM = { x: -7, y: -4.5, width: 14, height: 4.5 };
const BARS_X = -3;
const VERDICTS = { '>': 'clear', '=': 'just touching', '<': 'pressed in' };

/** A length laid out under the band, to compare with the other. */
function bar(term: string, length: number, y: number, role: Role): Drawing {
  return [
    rectangle(
      { x: BARS_X, y: y - 0.13, width: length, height: 0.26 },
      { role, term, fill: 0.85, width: 0 },
    ),
    label(vec(BARS_X, y), `$${term}$`, { role, term, side: 'left', size: 16, fixed: true }),
  ];
}

export default defineFigure({
  title: 'Distance against radius',
  view: { x: -7.5, y: -4.8, width: 15, height: 7.8 },
  narrow: { x: -5.1, y: -4.8, width: 10.2, height: 8.2 },
  params: {
    p: point(-1, -2.75, {
      label: 'Balloon $p$',
      role: 'ball',
      term: 'p',
      step: 0.05,
      magnet: 0.25,
      keyStep: 0.25,
    }),
    a: pegParam('a', PEGS.a, PEG_ROOM),
    b: pegParam('b', PEGS.b, PEG_ROOM),
    // Quarters are exact in binary, so that d can really equal r.
    r: range(1.5, { label: 'Radius $r$', role: 'ball', term: 'r', min: 0.75, max: 2, step: 0.25 }),
  },
  handles: { p: { reach: ({ r }) => r } },
  cases: {
    clear: { label: '$d > r$', params: { ...PEGS, p: vec(-1, -2.75), r: 1.5 } },
    grazing: { label: '$d = r$', params: { ...PEGS, p: vec(-1, -1.5), r: 1.5 } },
    pressed: { label: '$d < r$', params: { ...PEGS, p: vec(-1, -1), r: 1.5 } },
    end: { params: { ...PEGS, p: vec(3.75, -1), r: 1.25 } },
  },
  measure({ a, b, p, r }) {
    const d = withoutDust(distanceToSegment(p, a, b));
    const sign: keyof typeof VERDICTS = d > r ? '>' : d < r ? '<' : '=';
    return { d, sign, touching: d <= r };
  },
  draw({ a, b, p, r, d, sign, touching }) {
    const nearest = closestPointOnSegment(p, a, b);
    const away = normalize(subtract(p, nearest), vec(0, -1));
    const rim = advance(p, perpendicular(away), r);
    return [
      grid(1),
      band(a, b, { term: 'band', width: 5 }),
      [a, b].map((end) => peg(end, 0.16, { term: 'pegs' })),
      balloon(p, r, { term: 'p', glass: true, sway: 0.9 }),
      circle(p, r, { role: 'ball', width: touching ? 3 : 1.5, term: 'p' }),
      line(p, rim, { role: 'ball', width: 3, term: 'r' }),
      line(p, nearest, { role: 'measure', width: 3, term: 'd' }),
      spot(nearest, { role: 'measure', term: 'd' }),
      spot(p, { size: 3.5, term: 'p' }),
      labelAlong(p, rim, '$r$', { role: 'ball', term: 'r', size: 17, awayFrom: nearest }),
      d > 0.5 &&
        labelAlong(advance(nearest, away, Math.min(d, 1.25)), nearest, '$d$', {
          role: 'measure',
          term: 'd',
          size: 17,
          awayFrom: rim,
        }),
      bar('d', d, 0.9, 'measure'),
      bar('r', r, 1.55, 'ball'),
      line(vec(BARS_X + r, 0.55), vec(BARS_X + r, 1.9), { width: 1, dash: 'dashed' }),
      label(vec(0, 2.5), `$d ${sign} r$: ${VERDICTS[sign]}`, {
        side: 'center',
        size: 20,
        readout: true,
      }),
    ];
  },
  readouts: ({ d, r }) => [
    { label: 'distance $d$', value: beside(d, r, fixed), role: 'measure', term: 'd' },
    { label: 'radius $r$', value: fixed(r, 2), role: 'ball', term: 'r' },
  ],
  values: ({ d, r, sign, touching }) => ({
    d: beside(d, r),
    r: num(r),
    sign,
    touching: String(touching),
  }),
  describe: ({ d, r, sign }) =>
    `The distance is ${beside(d, r)} and the radius is ${r}, so the balloon is ${VERDICTS[sign]}.`,
});
