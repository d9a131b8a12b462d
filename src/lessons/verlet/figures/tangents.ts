import {
  arrow,
  ball,
  choice,
  circle,
  defineFigure,
  fixed,
  group,
  label,
  polygon,
  range,
  spot,
} from '../../../kit/index.ts';
import { length, vec, ZERO } from '../../../physics/math/vector.ts';
import { LAP, METHODS, orbitBy } from '../orbits.ts';
import { sky, star } from '../space.ts';

const START = { position: vec(-1, 0), velocity: vec(0, -1) };

export default defineFigure({
  title: 'Straight steps round a circle',
  view: { x: -2.7, y: -1.65, width: 7, height: 3.6, yUp: true },
  narrow: { x: -1.4, y: -1.9, width: 4.6, height: 4.1, yUp: true },
  params: {
    method: choice('euler', {
      label: 'Method',
      options: { euler: METHODS.euler, semi: METHODS.semi },
    }),
    steps: range(40, { label: 'Steps a lap', min: 32, max: 100, step: 1 }),
  },
  cases: {
    semi: { params: { method: 'semi' } },
    fine: { params: { method: 'euler', steps: 100 } },
  },
  measure({ method, steps }) {
    const path = orbitBy(method, START, LAP / steps, steps).map(({ position }) => position);
    return { path, reach: length(path[steps]) };
  },
  draw: ({ method, path, steps }, { pixel }) => [
    sky(pixel),
    path
      .slice(1)
      .map((to, step) =>
        polygon([ZERO, path[step], to], { role: 'normal', width: 0, fill: step % 2 ? 0.04 : 0.11 }),
      ),
    circle(ZERO, 1, { role: 'measure', dash: 'dashed', term: 'exact' }),
    star(),
    group({ term: 'steps' }, [
      path.slice(1).map((to, step) => arrow(path[step], to, { role: 'velocity', width: 1.5 })),
      spot(path[0], { role: 'ball' }),
      ball(path[steps], 0.1),
    ]),
    label(vec(0, 1), 'true orbit', { role: 'measure', term: 'exact', gap: 12 }),
    label(path[0], 'start', { role: 'ball', side: 'right', gap: 10 }),
    method === 'euler' && label(path[steps], 'a lap’s time later', { role: 'ball', gap: 16 }),
  ],
  readouts: ({ reach }) => [
    { label: 'radius now', value: fixed(reach, 2), role: 'ball' },
    { label: 'should be', value: fixed(1, 2), role: 'measure' },
  ],
  describe: ({ method, steps, reach }) =>
    `After ${steps} steps of the ${METHODS[method]} method, a planet that should stay 1 from the star is ${fixed(reach, 2)} from it.`,
});
