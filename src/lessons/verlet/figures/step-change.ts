import {
  defineFigure,
  fixed,
  ghost,
  label,
  num,
  polyline,
  range,
  toggle,
} from '../../../kit/index.ts';
import { distance, vec, ZERO } from '../../../physics/math/vector.ts';
import { verletPath, verletRetime } from '../../../physics/motion/verlet-path.ts';
import { verletStart } from '../../../physics/motion/verlet.ts';
import { exactThrow, FIELD, footprints, GRAVITY, ground, parabola } from '../throwing.ts';

const VELOCITY = vec(5, 9);
const [DT, STEPS_BEFORE] = [0.1, 5];
const before = verletPath(
  ZERO,
  verletStart(ZERO, VELOCITY, GRAVITY, DT),
  () => GRAVITY,
  DT,
  STEPS_BEFORE,
);
const [previous, current] = before.slice(-2);

export default defineFigure({
  title: 'The step changes in mid-flight',
  ...FIELD,
  params: {
    dt: range(0.06, { label: 'Step after the change', min: 0.05, max: 0.2, step: 0.01, unit: 's' }),
    repaired: toggle(false, { label: 'Restart at the change', role: 'measure' }),
  },
  cases: {
    halved: { params: { dt: 0.05, repaired: false } },
    doubled: { params: { dt: 0.2, repaired: false } },
    repaired: { params: { repaired: true } },
  },
  measure({ dt, repaired }) {
    const remembered = repaired ? verletRetime(current, previous, GRAVITY, DT, dt) : previous;
    const after = verletPath(current, remembered, () => GRAVITY, dt, 60).filter(
      ({ x, y }) => y > -1e-9 && x < 14,
    );
    const last = after.length - 1;
    return {
      after,
      error: distance(after[last], exactThrow(VELOCITY, STEPS_BEFORE * DT + last * dt)),
    };
  },
  draw: ({ after }) => [
    ground,
    polyline(parabola(VELOCITY), { role: 'measure', term: 'exact' }),
    polyline([...before, ...after], { role: 'ball', width: 1.25, term: 'steps' }),
    ghost(current, 0.3, { role: 'ink', term: 'change' }),
    footprints([...before, ...after]),
    label(current, 'the change', {
      side: vec(1, -2),
      gap: 20,
      term: 'change',
    }),
    label(parabola(VELOCITY)[48], 'exact', {
      role: 'measure',
      term: 'exact',
      side: vec(1, 0.6),
      gap: 10,
    }),
  ],
  readouts: ({ error }) => [{ label: 'final error', value: `${fixed(error, 2)} m`, role: 'ball' }],
  describe: ({ dt, error }) =>
    `The step changes from ${DT} to ${num(dt)} seconds, and the ball ends ${fixed(error, 2)} metres from where it should be.`,
});
