import {
  arrow,
  balloon,
  circle,
  defineFigure,
  grid,
  label,
  labelAlong,
  num,
  pair,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { normalizeUnguarded } from '../../../physics/flawed/unguarded-normalize.ts';
import { length, normalize, perpendicular, scale, vec, ZERO } from '../../../physics/vector.ts';
import { GUIDE, namedArrow, vectorParam } from '../arrows.ts';

export default defineFigure({
  title: 'Normalising, and the zero vector',
  view: { x: -3.2, y: -1.6, width: 7.2, height: 3.6 },
  narrow: { x: -1.7, y: -1.6, width: 4.3, height: 3.6 },
  params: {
    a: vectorParam('a', vec(2, 1.5)),
    guarded: toggle(false, { label: 'Check for zero', role: 'measure' }),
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
      : balloon(unit, 0.22, { glass: true, term: 'rider' }),
    size >= 1 && namedArrow('a', a),
    size > 0 && arrow(ZERO, unit, { role: 'measure', width: 4, term: 'unit' }),
    // The shorter arrow goes on top, so that both can be seen.
    size < 1 && namedArrow('a', a, perpendicular(scale(a, -1))),
    spot(ZERO),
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
