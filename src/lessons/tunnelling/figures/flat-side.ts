import {
  arrow,
  ball,
  circle,
  defineFigure,
  dimension,
  endlessLine,
  fixed,
  label,
  line,
  num,
  point,
  spot,
} from '../../../kit/index.ts';
import { sweepSide } from '../../../physics/collision/sweep.ts';
import { distanceToLine } from '../../../physics/geometry/line.ts';
import { advance, dot, subtract, vec } from '../../../physics/math/vector.ts';
import { MOTION, POST, RADIUS } from '../setting.ts';
import { solid, zone } from './film.ts';

const { a, b } = POST;
const NORMAL = vec(-1, 0);
const GUIDE = { role: 'muted', width: 1, dash: 'dotted' } as const;
const [ABOVE, BELOW] = [-31, 32];
const origin = vec(0, 0);

export default defineFigure({
  title: 'The time of impact on a flat side',
  view: { x: -28, y: -41, width: 156, height: 83 },
  narrow: { x: -12, y: -46, width: 124, height: 93 },
  params: {
    p: point(0, 12, {
      label: 'Start of the step',
      role: 'ball',
      step: 1,
      within: { x: -6, y: -28, width: 46, height: 56 },
    }),
    end: point(100, -12, {
      label: 'End of the step',
      role: 'velocity',
      step: 1,
      within: { x: -6, y: -28, width: 112, height: 56 },
    }),
  },
  handles: { p: { reach: () => RADIUS } },
  cases: {
    worked: { params: { p: origin, end: MOTION } },
    short: { params: { p: origin, end: vec(30, -8) } },
    away: { params: { p: vec(30, 0), end: vec(0, -14) } },
    past: { params: { p: vec(0, 27), end: vec(100, 20) } },
  },
  measure: ({ p, end }) => {
    const motion = subtract(end, p);
    const height = distanceToLine(p, a, b);
    const closing = -dot(motion, NORMAL);
    const hit = sweepSide(p, motion, a, b, RADIUS);
    const t = closing > 0 ? (height - RADIUS) / closing : null;
    const miss = t === null ? 'not closing' : t > 1 ? 'falls short' : 'past the end';
    return {
      height,
      closing,
      t,
      verdict: hit ? 'hit' : miss,
      crossing: t !== null && t <= 1 && advance(p, motion, t),
    };
  },
  draw: ({ p, end, height, closing, verdict, crossing }, { pixel }) => {
    const edge = a.x - RADIUS;
    const role = verdict === 'hit' ? 'measure' : 'muted';
    return [
      zone(POST),
      endlessLine(vec(edge, 0), vec(edge, 1), GUIDE),
      line(vec(p.x, ABOVE), vec(p.x, BELOW), GUIDE),
      line(end, vec(end.x, BELOW), GUIDE),
      line(a, vec(a.x, ABOVE), GUIDE),
      solid(POST),
      label(vec(a.x + RADIUS, a.y - 3), '$a$', { role: 'surface', side: 'right', term: 'wall' }),
      spot(a, { role: 'surface', term: 'wall' }),
      dimension(vec(p.x, ABOVE), vec(a.x, ABOVE), { role: 'measure', term: 'h' }),
      label(vec((p.x + edge) / 2, ABOVE), `$h = ${num(height)}$`, { role: 'measure', term: 'h' }),
      dimension(vec(p.x, BELOW), vec(end.x, BELOW), { role: 'velocity', term: 'c' }),
      label(vec((p.x + 3 * end.x) / 4, BELOW), `closing = ${num(closing)}`, {
        role: 'velocity',
        side: 'below',
        term: 'c',
      }),
      dimension(vec(a.x, -14), vec(a.x + RADIUS, -14), { role: 'surface', term: 'R' }),
      label(vec(a.x + RADIUS, -14), '$R$', { role: 'surface', side: 'right', term: 'R' }),
      arrow(vec(edge, -14), advance(vec(edge, -14), NORMAL, 12), { role: 'normal', term: 'n' }),
      label(vec(edge - 12, -14), '$n$', { role: 'normal', side: 'left', term: 'n' }),
      ball(p, RADIUS, { term: 'p' }),
      arrow(p, end, { role: 'velocity', term: 'm' }),
      label(end, '$p + m$', { role: 'velocity', gap: 16, term: 'm' }),
      label(p, '$p$', { role: 'ball', side: vec(-1, 1), gap: RADIUS / pixel + 8, term: 'p' }),
      crossing && [
        circle(crossing, RADIUS, { role, fill: 0.14, term: 't' }),
        spot(crossing, { role, size: 4, term: 't' }),
      ],
    ];
  },
  readouts: ({ t, verdict }) => [
    { label: '$t$', value: t === null ? 'none' : fixed(t, 2), role: 'measure', term: 't' },
    { label: 'verdict', value: verdict },
  ],
  values: ({ height, closing, t }) => ({
    h: num(height),
    c: num(closing),
    t: t === null ? 'never' : num(t),
  }),
  describe: ({ height, closing, verdict }) =>
    `The centre starts ${num(height)} from the wall's line and closes by ${num(closing)} in the step. Verdict: ${verdict}.`,
});
