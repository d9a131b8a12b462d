import {
  arrow,
  defineFigure,
  fixed,
  label,
  line,
  num,
  polygon,
  range,
  rightAngle,
  spot,
  type Drawing,
  type Role,
} from '../../../kit/index.ts';
import { vec, ZERO as a, type Vec2 } from '../../../physics/math/vector.ts';
import { balloonParam, peggedBand } from '../../shared/pegboard.ts';
import { stepsOf } from '../steps.ts';
import { footMark } from './parts.ts';

/** The worked example, with its band laid level and the balloon above. */
const P = vec(3.2, -2.6);
const LONGEST = 8;
const [UNITS_Y, BANDS_Y] = [1.3, 3];

function ruler(
  end: number,
  y: number,
  unit: number,
  parts: number,
  name: string,
  role: Role,
  term: string,
): Drawing {
  const ticks = Array.from({ length: Math.floor((end * parts) / unit) + 1 }, (_, index) => {
    const whole = index % parts === 0;
    const x = (index * unit) / parts;
    return [
      line(vec(x, y), vec(x, y + (whole ? 0.26 : 0.13)), { role, width: whole ? 1.5 : 1, term }),
      whole &&
        label(vec(x, y + 0.26), num(index / parts), {
          role,
          side: 'below',
          gap: 2,
          size: 13,
          term,
        }),
    ];
  });
  return [
    line(vec(0, y), vec(end, y), { role, width: 1.5, term }),
    ticks,
    label(vec(end, y - 0.35), name, { role, side: 'left', gap: 0, term }),
  ];
}

function reading({ x }: Vec2, y: number, text: string): Drawing {
  return [
    line(vec(0, y), vec(x, y), { role: 'measure', width: 5, term: 'shadow' }),
    label(vec(x / 2, y), text, { role: 'measure', term: 'shadow', readout: true }),
  ];
}

export default defineFigure({
  title: 'One shadow on two rulers',
  view: { x: -1.6, y: -3.6, width: 15.2, height: 7.9 },
  narrow: { x: -1, y: -3.6, width: 10.1, height: 8 },
  params: {
    p: balloonParam(P, { x: 0, y: -3, width: LONGEST, height: 2.2 }),
    length: range(5, {
      label: 'Length of the band',
      role: 'surface',
      min: 1,
      max: LONGEST,
      step: 0.1,
    }),
  },
  handles: { length: { at: ({ length }) => vec(length, 0), from: ({ x }) => x } },
  cases: {
    worked: { params: { p: P, length: 5 } },
    long: { params: { length: 8 } },
    unit: { params: { length: 1 } },
  },
  measure({ p, length }) {
    const steps = stepsOf({ p, a, b: vec(length, 0) });
    return { ...steps, shadow: steps.product / length };
  },
  draw({ p, length, foot, shadow, tHat }, { narrow }) {
    const end = narrow ? LONGEST : 12;
    return [
      polygon([a, p, foot], { role: 'measure', fill: 0.1, width: 0, term: 'shadow' }),
      line(a, vec(end, 0), { role: 'muted', width: 1, dash: 'dashed' }),
      line(p, vec(p.x, BANDS_Y), { role: 'muted', width: 1.5, dash: 'dotted' }),
      rightAngle(foot, vec(-1, 0), vec(0, -1)),
      line(a, foot, { role: 'measure', width: 12, opacity: 0.3, term: 'shadow' }),
      ruler(end, UNITS_Y, 1, 2, 'in grid units', 'muted', 'units'),
      ruler(end, BANDS_Y, length, 10, 'in band lengths', 'surface', 'bands'),
      reading(p, UNITS_Y, `shadow $${num(shadow)}$`),
      reading(p, BANDS_Y, `$\\hat t = ${num(tHat)}$`),
      arrow(a, p, { role: 'ball', term: 'toP' }),
      peggedBand(a, vec(length, 0)),
      footMark(foot),
      spot(p, { role: 'ball', term: 'p' }),
      label(p, '$p$', { role: 'ball', term: 'p' }),
    ];
  },
  readouts: ({ product, shadow, tHat }) => [
    { label: 'dot product', value: fixed(product, 2) },
    { label: '÷ length', value: fixed(shadow, 2), role: 'measure', term: 'shadow' },
    { label: '÷ length again', value: fixed(tHat, 2), role: 'measure', term: 'bands' },
  ],
  describe: ({ length, product, shadow, tHat }) =>
    `The band is ${num(length)} long and the dot product is ${num(product)}. The shadow is ${num(shadow)} grid units, or ${num(tHat)} band lengths.`,
});
