import {
  arrow,
  defineFigure,
  fixed,
  label,
  line,
  point,
  polyline,
  range,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { distance, scale, ZERO } from '../../../physics/math/vector.ts';
import { verletPath } from '../../../physics/motion/verlet-path.ts';
import { verletStart } from '../../../physics/motion/verlet.ts';
import { exactThrow, FIELD, footprints, GRAVITY, ground, parabola } from '../throwing.ts';

// The arrow shows how far the ball would go in this many seconds.
const ARROW = 0.3;

export default defineFigure({
  title: 'A throw against its exact parabola',
  ...FIELD,
  params: {
    velocity: point(6.5, 10, {
      label: 'Throw',
      role: 'velocity',
      within: { x: 2, y: 6, width: 4.5, height: 5 },
      step: 0.1,
    }),
    rate: range(5, { label: 'Steps a second', min: 3, max: 30, step: 1 }),
    careful: toggle(false, { label: 'Start with half a nudge', role: 'normal' }),
  },
  handles: {
    velocity: { at: ({ velocity }) => scale(velocity, ARROW), from: (to) => scale(to, 1 / ARROW) },
  },
  cases: {
    careful: { params: { careful: true } },
    coarse: { params: { careful: true, rate: 3 } },
  },
  uses: { verletStart },
  measure({ velocity, rate, careful }, _state, uses) {
    const dt = 1 / rate;
    const previous = uses.verletStart(ZERO, velocity, careful ? GRAVITY : ZERO, dt);
    const path = verletPath(ZERO, previous, () => GRAVITY, dt, 3 * rate).filter(
      ({ y }) => y > -1e-9,
    );
    const exact = path.map((_, step) => exactThrow(velocity, step * dt));
    return { path, exact, error: distance(path[path.length - 1], exact[path.length - 1]) };
  },
  draw: ({ velocity, path, exact }) => [
    ground,
    polyline(parabola(velocity), { role: 'measure', term: 'exact' }),
    path.map((at, step) => line(at, exact[step], { role: 'muted', width: 1, dash: 'dashed' })),
    exact.map((at) => spot(at, { role: 'measure', size: 3, term: 'exact' })),
    polyline(path, { role: 'ball', width: 1.25, term: 'steps' }),
    arrow(ZERO, scale(velocity, ARROW), { role: 'velocity', term: 'v' }),
    footprints(path),
    label(parabola(velocity)[42], 'exact', {
      role: 'measure',
      term: 'exact',
      side: { x: 1, y: 1 },
    }),
  ],
  readouts: ({ error }) => [{ label: 'final error', value: `${fixed(error, 2)} m`, role: 'ball' }],
  describe: ({ rate, error }) =>
    `At ${rate} steps a second, the ball’s last position above the ground is ${fixed(error, 2)} metres from where it should be.`,
});
