import {
  arc,
  arrow,
  defineFigure,
  label,
  labelAlong,
  line,
  num,
  pair,
  panel,
  percent,
  polygon,
  range,
  spot,
  type Drawing,
} from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import {
  add,
  dot,
  normalize,
  scale,
  subtract,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { DOWN, GUIDE, namedArrow, ray, RIGHT, SHADOW, turnParam, unitAt } from '../arrows.ts';

const FRAME = {
  view: { x: -0.36, y: -0.34, width: 1.74, height: 1.6 },
  narrow: { x: -0.62, y: -0.3, width: 2.2, height: 1.52 },
};

/** A unit step and u, each with the shadow that it casts on the other. */
function twins(step: Vec2, u: Vec2, name: string, fold: number, pixel: number): Drawing {
  const shadow = dot(step, u);
  const [onStep, onU] = [scale(step, shadow), scale(u, shadow)];
  const look = { role: 'measure', term: 'shadow', gap: 10 } as const;
  // The step's own label goes outside the quarter circle, however near u comes.
  const inside = subtract(add(RIGHT, DOWN), step);
  const mirrorEnd = scale(normalize(add(step, u)), 1.12);
  // Seen from above, each corner of a folding flap travels straight to its mirror image.
  const [flapFoot, flapTip] = [pointAlong(onStep, onU, fold), pointAlong(u, step, fold)];
  return [
    polygon([ZERO, onU, step], { role: 'muted', fill: 0.12, width: 0 }),
    polygon([ZERO, flapFoot, flapTip], { role: 'surface', fill: 0.16, width: 1 }),
    arc(ZERO, 1, 0, Math.PI / 2, { role: 'muted', width: 1, opacity: 0.4 }),
    line(ZERO, mirrorEnd, {
      ...GUIDE,
      dash: 'dotted',
      width: 2,
      term: 'mirror',
    }),
    line(ZERO, flapFoot, SHADOW),
    line(ZERO, onU, SHADOW),
    ray(u, step, pixel),
    ray(step, u, pixel),
    arrow(ZERO, step, { width: 3, term: 'step' }),
    namedArrow('u', u),
    spot(ZERO),
    label(step, 'step', { side: step, term: 'step' }),
    shadow < 0.95 &&
      label(mirrorEnd, 'mirror', { role: 'muted', term: 'mirror', side: mirrorEnd, size: 13 }),
    labelAlong(ZERO, onStep, `$${name} = ${num(shadow)}$`, { ...look, awayFrom: inside }),
    labelAlong(ZERO, onU, `$${num(shadow)}$`, { ...look, awayFrom: step, readout: true }),
  ];
}

export default defineFigure({
  title: 'Two unit vectors cast equal shadows on each other',
  panels: {
    right: { ...FRAME, title: 'One step right' },
    down: { ...FRAME, title: 'One step down' },
  },
  params: {
    turn: turnParam(0, 90),
    fold: range(0, { label: 'Fold', role: 'measure', min: 0, max: 1, step: 0.01, format: percent }),
  },
  cases: { folded: { params: { fold: 1 } } },
  measure: ({ turn }) => ({ u: unitAt(turn) }),
  draw: ({ u, fold }, { pixel }) => [
    panel('right', twins(RIGHT, u, 'u_x', fold, pixel)),
    panel('down', twins(DOWN, u, 'u_y', fold, pixel)),
  ],
  describe: ({ u }) =>
    `The unit vector u is ${pair(u)}. On its line, a step right casts a shadow of ${num(u.x)}, and a step down one of ${num(u.y)}.`,
});
