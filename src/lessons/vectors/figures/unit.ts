import {
  arrow,
  balloon,
  circle,
  defineFigure,
  grid,
  label,
  labelAlong,
  line,
  num,
  pair,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { normalizeUnguarded } from '../../../physics/flawed/unguarded-normalize.ts';
import {
  advance,
  length,
  normalize,
  perpendicular,
  scale,
  vec,
  ZERO,
} from '../../../physics/math/vector.ts';
import { GUIDE, namedArrow, vectorParam } from '../arrows.ts';

const RADIUS = 0.22;

export default defineFigure({
  title: 'Normalising, and the zero vector',
  view: { x: -3.2, y: -1.6, width: 7.2, height: 3.6 },
  narrow: { x: -1.7, y: -1.6, width: 4.3, height: 3.6 },
  params: {
    a: vectorParam('a', vec(2, 1.5)),
    guarded: toggle(false, { label: 'Check for zero', role: 'measure' }),
  },
  twins: {
    a: [
      {
        label: 'The balloon, which turns $a$',
        at: ({ a }) => normalize(a),
        from: (to, { a }) => scale(normalize(to, normalize(a)), length(a)),
        reach: () => RADIUS,
      },
    ],
  },
  cases: {
    short: { params: { a: vec(0.4, -0.3) } },
    zero: { params: { a: ZERO, guarded: false } },
    guarded: { params: { a: ZERO, guarded: true } },
  },
  measure({ a, guarded }) {
    const unit = guarded ? normalize(a) : normalizeUnguarded(a);
    return { unit, size: length(a), lost: Number.isNaN(unit.x) };
  },
  draw: ({ a, unit, size, lost }) => [
    grid(1),
    circle(ZERO, 1, { ...GUIDE, fill: 0.05, term: 'circle' }),
    lost
      ? label(vec(0, 0.45), 'no balloon', { role: 'ball', bold: true })
      : balloon(unit, RADIUS, { glass: true, term: 'rider' }),
    // A notch at each whole unit along it.
    Array.from({ length: Math.floor(size) }, (_, index) => {
      const [at, across] = [scale(unit, index + 1), perpendicular(unit)];
      return (
        index > 0 &&
        line(advance(at, across, -0.06), advance(at, across, 0.06), { role: 'ball', term: 'a' })
      );
    }),
    size >= 1.6 &&
      label(scale(unit, (size + 1.2) / 2), `length $${num(size)}$`, {
        role: 'ball',
        term: 'a',
        side: scale(perpendicular(unit), -1),
        gap: 12,
        readout: true,
      }),
    size >= 1 && namedArrow('a', a),
    size > 0 && arrow(ZERO, unit, { role: 'measure', width: 4, term: 'unit' }),
    // The shorter arrow goes on top, so that both can be seen.
    size < 1 && namedArrow('a', a, perpendicular(scale(a, -1))),
    spot(ZERO),
    label(vec(0, -1), 'all unit vectors end here', {
      role: 'muted',
      term: 'circle',
      size: 13,
    }),
    size > 0 && labelAlong(ZERO, unit, 'length $1$', { role: 'measure', term: 'unit', gap: 10 }),
  ],
  readouts: ({ a, size, unit, lost }) => [
    { label: '$a$', value: pair(a), role: 'ball', term: 'a' },
    { label: 'length', value: num(size), role: 'ball', term: 'a' },
    {
      label: 'normalised',
      value: lost ? 'not a number' : pair(unit),
      role: 'measure',
      term: 'unit',
    },
  ],
  describe: ({ a, unit, lost }) =>
    lost
      ? 'The zero vector has been divided by its length, and the balloon has vanished.'
      : `Normalising ${pair(a)} gives ${pair(unit)}, which is where the balloon sits.`,
});
