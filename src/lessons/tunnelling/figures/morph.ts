import {
  arrow,
  ball,
  capsule,
  circle,
  defineFigure,
  fixed,
  ghost,
  label,
  line,
  num,
  percent,
  point,
  range,
  spot,
} from '../../../kit/index.ts';
import { sweepCircle } from '../../../physics/collision/sweep.ts';
import { advance, subtract, vec } from '../../../physics/math/vector.ts';

const REACH = 11;
const [a, b] = [vec(66, -18), vec(52, 18)];

export default defineFigure({
  title: 'From a circle to a capsule',
  view: { x: -22, y: -35, width: 150, height: 70 },
  narrow: { x: -14, y: -44, width: 132, height: 88 },
  params: {
    share: range(0.5, {
      label: 'Radius given to the wall',
      role: 'surface',
      min: 0,
      max: 1,
      step: 0.01,
      format: (value) => percent(value),
    }),
    p: point(2, 12, { label: 'Start of the step', role: 'ball' }),
    end: point(102, -10, { label: 'End of the step', role: 'velocity' }),
  },
  handles: { p: { reach: ({ share }) => REACH * (1 - share) } },
  cases: { circle: { params: { share: 0 } }, ray: { params: { share: 1 } } },
  measure: ({ share, p, end }) => {
    const [radius, given] = [REACH * (1 - share), REACH * share];
    const motion = subtract(end, p);
    const hit = sweepCircle(p, radius, motion, a, b, given);
    return { radius, given, hit, touch: hit && advance(p, motion, hit.t) };
  },
  draw: ({ p, end, radius, given, hit, touch }, { pixel }) => [
    capsule(p, end, radius, { role: 'ball', fill: 0.08, width: 0, term: 'swept' }),
    capsule(a, b, given, { role: 'surface', fill: 0.18, width: 1.5, term: 'capsule' }),
    line(a, b, { role: 'surface', width: 4, term: 'wall' }),
    ghost(end, radius),
    ball(p, radius, { term: 'p' }),
    arrow(p, end, { role: 'velocity', term: 'm' }),
    spot(p, { role: 'ball', term: 'p' }),
    label(p, '$p$', { role: 'ball', side: 'below', gap: Math.max(16, radius / pixel + 5) }),
    label(end, '$p + m$', {
      role: 'velocity',
      side: 'below',
      gap: Math.max(16, radius / pixel + 5),
    }),
    hit &&
      touch && [
        circle(touch, radius, { role: 'measure', fill: 0.14, term: 't' }),
        spot(touch, { role: 'measure', term: 't' }),
        label(touch, `$t = ${fixed(hit.t, 2)}$`, {
          role: 'measure',
          side: vec(-1, -1.4),
          gap: radius / pixel + 8,
          term: 't',
          readout: true,
        }),
      ],
  ],
  describe: ({ radius, given, hit }) =>
    `The ball's radius is ${num(radius)} and the wall's is ${num(given)}. ${hit ? `They first touch at t = ${num(hit.t)}` : 'They never touch'}.`,
});
