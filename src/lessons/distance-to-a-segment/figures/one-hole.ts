import {
  balloon,
  beside,
  capsule,
  defineFigure,
  fixed,
  grid,
  label,
  num,
  toggle,
  withoutDust,
} from '../../../kit/index.ts';
import { distanceWithoutGuard } from '../../../physics/flawed/unguarded-projection.ts';
import { distance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { balloonParam, pegParam } from '../../shared/pegboard.ts';
import { stepsOf } from '../steps.ts';
import { bandFacing, RADIUS, tape } from './parts.ts';

const [HOLE, PRESSED] = [vec(3, 3), vec(2.6, 2.1)];
const LOST = 'not a number';

/** The fault needs the pegs exactly together, which is too much to ask of a finger. */
const snap = (to: Vec2, other: Vec2): Vec2 => (distance(to, other) < 0.25 ? other : to);

export default defineFigure({
  title: 'Two pegs in one hole',
  view: { x: -1.8, y: 0.5, width: 10.6, height: 4.7 },
  narrow: { x: 0.8, y: 0.6, width: 6.2, height: 4.9 },
  params: {
    a: pegParam('a', HOLE),
    b: pegParam('b', vec(5.5, 3.5)),
    p: balloonParam(PRESSED),
    guard: toggle(false, { label: 'Guard against 0 ÷ 0', role: 'measure' }),
  },
  handles: {
    a: { from: (to, { b }) => snap(to, b) },
    b: { from: (to, { a }) => snap(to, a) },
    p: { reach: () => RADIUS },
  },
  cases: {
    together: { params: { a: HOLE, b: HOLE, p: PRESSED, guard: false } },
    guarded: { params: { a: HOLE, b: HOLE, p: PRESSED, guard: true } },
  },
  measure({ a, b, p, guard }) {
    const steps = stepsOf({ p, a, b });
    const unguarded = withoutDust(distanceWithoutGuard(p, a, b));
    const d = guard ? steps.d : unguarded;
    return {
      ...steps,
      d,
      lost: Number.isNaN(d),
      fails: Number.isNaN(unguarded),
      touching: d <= RADIUS,
    };
  },
  draw: ({ a, b, p, closest, lost, fails, touching }) => [
    grid(1),
    !lost && capsule(a, b, RADIUS, { role: 'measure', width: 1.5, fill: 0.1, term: 'capsule' }),
    balloon(p, RADIUS, { term: 'p', glass: !touching, sway: 0.4 }),
    bandFacing(p, a, b, 0.1),
    !lost && tape(p, closest),
    fails &&
      label(vec(a.x + RADIUS, a.y), lost ? '$\\hat t = 0 ÷ 0$' : 'guard: $\\hat t = 0$', {
        role: lost ? 'ink' : 'measure',
        side: 'right',
        size: 17,
        readout: true,
      }),
  ],
  readouts: ({ lengthSquared, d, lost, touching }) => [
    { label: '$|b − a|^2$', value: fixed(lengthSquared, 2), role: 'surface', term: 'band' },
    {
      label: 'distance $d$',
      value: lost ? LOST : beside(d, RADIUS, fixed),
      role: 'measure',
      term: 'd',
    },
    { label: 'the test says', value: touching ? 'touching' : 'clear' },
  ],
  // The first four annotate the unguarded listing, which fails wherever the switch is.
  values: ({ lengthSquared, tHat, tStar, d, fails }) => ({
    lengthSquared: num(lengthSquared),
    tHat: fails ? '0 ÷ 0' : num(tHat),
    tStar: fails ? LOST : num(tStar),
    d: fails ? LOST : beside(d, RADIUS),
    together: String(lengthSquared === 0),
  }),
  describe: ({ d, lost, fails, touching }) =>
    (fails ? 'Both pegs are in one hole. ' : 'The pegs are apart. ') +
    `The distance is ${lost ? LOST : beside(d, RADIUS)}, so the test says that the balloon is ${touching ? 'touching' : 'clear of'} the band.`,
});
