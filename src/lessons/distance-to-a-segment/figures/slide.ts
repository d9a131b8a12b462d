import {
  arrow,
  defineFigure,
  grid,
  label,
  line,
  num,
  operand,
  pair,
  range,
  spot,
  type Box,
  type Drawing,
} from '../../../kit/index.ts';
import { distanceToBox } from '../../../physics/geometry/box.ts';
import { pointAlong, projectOntoLine } from '../../../physics/geometry/segment.ts';
import {
  advance,
  normalize,
  perpendicular,
  scale,
  subtract,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { BOARD, peggedBand, pegParam, pegsApart } from '../../shared/pegboard.ts';
import { A, B } from '../numbers.ts';
import { lineThrough } from './parts.ts';

/** The arrow runs beside the band, so that neither hides the other. */
const ARROW_OFFSET = -0.35;

function ruler(a: Vec2, b: Vec2, across: Vec2, view: Box): Drawing {
  return [0, 0.5, 1, 1.5, 2].map((t) => {
    const at = pointAlong(a, b, t);
    const end = advance(at, across, 0.4);
    return (
      distanceToBox(at, view) === 0 && [
        line(at, end, { role: 'muted', width: 1.25 }),
        label(end, `$${t === 0 ? '' : 't = '}${num(t)}$`, { role: 'muted', side: across, gap: 2 }),
      ]
    );
  });
}

export default defineFigure({
  title: 'One number names every point on the line',
  ...BOARD,
  params: {
    a: pegParam('a', A),
    b: pegParam('b', B),
    t: range(0.75, { label: '$t$', role: 'measure', term: 's', min: -0.3, max: 2, step: 0.01 }),
  },
  handles: {
    ...pegsApart(3),
    t: {
      at: ({ a, b, t }) => pointAlong(a, b, t),
      from: (to, { a, b }) => projectOntoLine(to, a, b),
    },
  },
  cases: {
    start: { params: { t: 0 } },
    half: { params: { t: 0.5 } },
    end: { params: { t: 1 } },
    past: { params: { t: 1.5 } },
    behind: { params: { t: -0.3 } },
  },
  measure: ({ a, b, t }) => ({
    across: normalize(perpendicular(subtract(b, a))),
    s: pointAlong(a, b, t),
    onBand: t >= 0 && t <= 1,
  }),
  draw: ({ a, b, across, t, s, onBand }, { view }) => [
    grid(1, { axes: true }),
    lineThrough(a, b),
    ruler(a, b, across, view),
    peggedBand(a, b),
    arrow(advance(a, across, ARROW_OFFSET), advance(s, across, ARROW_OFFSET), {
      role: 'measure',
      term: 'trip',
    }),
    spot(s, {
      role: 'measure',
      fillRole: onBand ? 'measure' : 'panel',
      width: 2,
      size: 6,
      term: 's',
    }),
    label(advance(s, across, ARROW_OFFSET), `$s(${num(t)}) = ${pair(s)}$`, {
      role: 'measure',
      term: 's',
      side: scale(across, -1),
      readout: true,
    }),
  ],
  values: ({ a, b, t, s }) => ({
    a: pair(a),
    along: pair(subtract(b, a)),
    t: operand(t),
    s: pair(s),
  }),
  describe: ({ t, s, onBand }) =>
    `At t = ${num(t)} the bead is at ${pair(s)}, which is ${onBand ? 'on' : 'off'} the band.`,
});
