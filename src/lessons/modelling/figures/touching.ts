import {
  balloon,
  band,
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
  spot,
} from '../../../kit/index.ts';
import { closestPointOnSegment, distanceToSegment } from '../../../physics/segment.ts';
import { touches } from '../../../physics/touch.ts';
import { advance, normalize, perpendicular, subtract, vec, ZERO } from '../../../physics/vector.ts';

// Whole numbers and a band 256 long keep the arithmetic exact, so that d can really equal r.
const [a, b] = [vec(-128, 0), vec(128, 0)];
const VERDICTS = { '>': 'clear', '=': 'just touching', '<': 'pressed in' };

export default defineFigure({
  title: 'Distance against radius',
  view: { x: -290, y: -190, width: 580, height: 270 },
  narrow: { x: -170, y: -195, width: 340, height: 280 },
  params: {
    p: point(-20, -110, {
      label: 'Balloon $p$',
      role: 'ball',
      term: 'p',
      step: 1,
      magnet: 10,
      keyStep: 10,
    }),
    r: range(60, { label: 'Radius $r$', role: 'ball', term: 'r', min: 30, max: 80, step: 10 }),
  },
  cases: {
    clear: { label: '$d > r$', params: { p: vec(-20, -110), r: 60 } },
    grazing: { label: '$d = r$', params: { p: vec(-20, -60), r: 60 } },
    pressed: { label: '$d < r$', params: { p: vec(-20, -40), r: 60 } },
    end: { params: { p: vec(146, -24), r: 30 } },
  },
  measure({ p, r }) {
    const d = distanceToSegment(p, a, b);
    const sign: keyof typeof VERDICTS = d > r ? '>' : d < r ? '<' : '=';
    return { d, sign, touching: touches({ position: p, velocity: ZERO, radius: r }, a, b) };
  },
  draw({ p, r, d, sign, touching }) {
    const nearest = closestPointOnSegment(p, a, b);
    const away = normalize(subtract(p, nearest), vec(0, -1));
    const rim = advance(p, perpendicular(away), r);
    return [
      grid(20),
      band(a, b, { term: 'band', width: 5 }),
      [a, b].map((end) => peg(end, 6, { term: 'pegs' })),
      balloon(p, r, { term: 'p', opacity: touching ? 0.45 : 0.2, sway: 0.9 }),
      circle(p, r, { role: 'ball', width: touching ? 3 : 1.5, term: 'p' }),
      line(p, rim, { role: 'ball', width: 3, term: 'r' }),
      line(p, nearest, { role: 'measure', width: 3, term: 'd' }),
      spot(nearest, { role: 'measure', term: 'd' }),
      spot(p, { size: 3.5, term: 'p' }),
      labelAlong(p, rim, '$r$', { role: 'ball', term: 'r', size: 17, awayFrom: nearest }),
      d > 20 &&
        labelAlong(advance(nearest, away, Math.min(d, 50)), nearest, '$d$', {
          role: 'measure',
          term: 'd',
          size: 17,
          awayFrom: rim,
        }),
      label(vec(0, 52), `$d ${sign} r$: ${VERDICTS[sign]}`, {
        side: 'center',
        size: 20,
        readout: true,
      }),
    ];
  },
  readouts: ({ d, r }) => [
    { label: 'distance $d$', value: fixed(d, 2), role: 'measure', term: 'd' },
    { label: 'radius $r$', value: fixed(r, 2), role: 'ball', term: 'r' },
  ],
  values: ({ d, r, sign, touching }) => ({
    d: num(d),
    r: num(r),
    sign,
    touching: String(touching),
  }),
  describe: ({ d, r, sign }) =>
    `The distance is ${num(d)} and the radius is ${r}, so the balloon is ${VERDICTS[sign]}.`,
});
