import {
  choice,
  defineFigure,
  fixed,
  line,
  num,
  panel,
  plot,
  plotPanel,
  polyline,
  range,
  spot,
  timeClock,
} from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { orbitalEnergy } from '../../../physics/motion/star.ts';
import {
  LAP,
  METHODS,
  ON_ELLIPSE,
  orbitBy,
  pullsFor,
  verletOrbit,
  type Method,
} from '../orbits.ts';
import { remembered } from '../remembered.ts';
import { comet, sky, star, thinned } from '../space.ts';

const [LAPS, FRAMES] = [12, 900];
const ENERGY = orbitalEnergy(ON_ELLIPSE);
const EXACT = thinned(verletOrbit(ON_ELLIPSE, LAP / 600, 600));

const flight = remembered((method: Method, steps: number) => {
  const bodies = orbitBy(method, ON_ELLIPSE, LAP / steps, LAPS * steps);
  return {
    path: bodies.map(({ position }) => position),
    energies: bodies.map((body, step) => vec(step / steps, orbitalEnergy(body))),
  };
});

export default defineFigure({
  title: 'Four methods in orbit',
  panels: {
    orbit: {
      view: { x: -2.4, y: -1.7, width: 3.9, height: 3.4, yUp: true },
      narrow: { x: -2.6, y: -1.55, width: 4.2, height: 3.1, yUp: true },
    },
    energy: plotPanel(0.95, 1.9),
  },
  params: {
    method: choice<Method>('verlet', { label: 'Method', options: METHODS }),
    steps: range(48, { label: 'Steps a lap', min: 20, max: 300, step: 1, log: true }),
  },
  cases: {
    euler: { params: { method: 'euler', steps: 300 }, step: FRAMES },
    semi: { params: { method: 'semi', steps: 48 }, step: FRAMES },
    verlet: { params: { method: 'verlet', steps: 48 }, step: FRAMES },
    rk4: { params: { method: 'rk4', steps: 48 }, step: FRAMES },
    coarse: { params: { method: 'rk4', steps: 24 }, step: FRAMES },
  },
  simulation: {
    dt: 1 / 60,
    steps: FRAMES,
    opening: FRAMES,
    init: () => ({ frame: 0 }),
    step(state) {
      state.frame += 1;
    },
    ...timeClock(LAPS / FRAMES, 'laps', 1),
  },
  measure({ method, steps }, { frame }) {
    const { path, energies } = flight(method, steps);
    const step = Math.min(path.length - 1, Math.round((frame * LAPS * steps) / FRAMES));
    const soFar = energies.slice(0, step + 1);
    const stray = soFar.reduce((worst, { y }) => Math.max(worst, Math.abs(y - ENERGY)), 0);
    return { path, step, energies: soFar, energy: energies[step].y, stray };
  },
  draw({ path, step, steps, energies }, { pixel }) {
    const stride = Math.ceil(steps / 60);
    const plotted = energies.filter((_, index) => index % stride === 0);
    return [
      sky(pixel),
      polyline(thinned(path.slice(0, step + 1)), {
        role: 'ball',
        width: 1,
        opacity: 0.55,
        term: 'path',
      }),
      polyline(EXACT, { role: 'measure', dash: 'dashed', term: 'exact' }),
      star(),
      comet(path, step, Math.round(steps / 5), 'ball', 6),
      panel(
        'energy',
        plot(
          {
            x: { from: 0, to: LAPS, label: 'time, in true laps', ticks: [0, 3, 6, 9, 12] },
            y: { from: -0.8, to: -0.08, ticks: [-0.7, -0.5, -0.3, -0.1], label: 'energy' },
          },
          [
            line(vec(0, ENERGY), vec(LAPS, ENERGY), {
              role: 'measure',
              dash: 'dashed',
              term: 'exact',
            }),
            polyline(plotted, { role: 'ball', width: 1.75, term: 'energy' }),
            spot(energies[step], { role: 'ball', size: 4, term: 'energy' }),
          ],
        ),
      ),
    ];
  },
  readouts: ({ method, steps, energy, stray }) => [
    { label: 'energy', value: fixed(energy, 3), role: 'ball' },
    { label: 'should be', value: fixed(ENERGY, 3), role: 'measure' },
    { label: 'worst stray', value: fixed(stray, 3), role: 'ball' },
    { label: 'pulls a lap', value: num(pullsFor(method, steps)), role: 'normal' },
  ],
  record: ({ path, step, steps, energy }) => ({
    'steps taken': step,
    'time at the last step (laps)': step / steps,
    'x (units)': path[step].x,
    'y (units)': path[step].y,
    'energy (per unit mass)': energy,
  }),
  describe: ({ method, steps, step, energy }) =>
    `After ${step} steps of the ${METHODS[method]} method, at ${steps} to a lap, the energy is ${fixed(energy, 3)}. It should be ${fixed(ENERGY, 3)}.`,
});
