import {
  choice,
  circle,
  countingClock,
  defineFigure,
  fixed,
  group,
  label,
  mix,
  pair,
  panel,
  plot,
  plotPanel,
  polyline,
  range,
  spot,
} from '../../../kit/index.ts';
import { length, vec, ZERO, type Vec2 } from '../../../physics/math/vector.ts';
import { GIANT_RADIUS, launch } from '../orbits.ts';
import { remembered } from '../remembered.ts';
import { comet, sky, star, thinned } from '../space.ts';

type Law = Parameters<typeof launch>[1];

const LAST = { cube: 200, square: 800 };
const SPEEDS = [0, 1, 2, 2.2, 2.4, 2.6, 2.8, 3, 3.2, 3.4, 3.6, 3.8, 4];

const family = remembered((law: Law) =>
  SPEEDS.map((v) => ({
    ...traced(v, law),
    style: {
      role: mix('muted', 'velocity', v / 3),
      width: Number.isInteger(v) ? 1.5 : 1,
      opacity: Number.isInteger(v) ? 0.75 : 0.35,
    },
  })),
);
const chosen = remembered(traced);

function traced(v: number, law: Law): Record<'path' | 'outline' | 'graph', Vec2[]> {
  const path = launch(v, law, LAST[law]);
  // Later laps of an ellipse would only smudge the first.
  const home = path.findIndex(({ y }, step) => step > 0 && y >= 0 && path[step - 1].y < 0);
  const lap = law === 'square' && home > 0 ? path.slice(0, home + 1) : path;
  return { path, outline: thinned(lap), graph: distances(path, law) };
}

function distances(path: readonly Vec2[], law: Law): Vec2[] {
  const stride = LAST[law] / 200;
  return path
    .map((position, step) => vec(step, length(position)))
    .filter(({ x }) => x % stride === 0 || x === path.length - 1);
}

export default defineFigure({
  title: 'A family of launches',
  panels: {
    space: {
      view: { x: -1.4, y: -2.3, width: 5.8, height: 4.6, yUp: true },
      narrow: { x: -1.4, y: -2.25, width: 5.8, height: 4.5, yUp: true },
    },
    distance: plotPanel(0.7, 2.1),
  },
  params: {
    law: choice<Law>('cube', {
      label: 'Pull',
      role: 'normal',
      options: { square: '$1/r^2$', cube: '$1/r^3$' },
    }),
    v: range(3, { label: 'Launch $v$', role: 'ball', min: 0, max: 4, step: 0.002 }),
  },
  cases: {
    three: { params: { law: 'cube', v: 3 }, step: 100 },
    four: { params: { law: 'cube', v: 4 }, step: 100 },
    circular: { params: { law: 'cube', v: 3.162 }, step: 200 },
    square: { params: { law: 'square', v: 3 }, step: 0, play: true },
  },
  simulation: {
    dt: ({ law }) => (law === 'cube' ? 1 / 30 : 1 / 60),
    steps: ({ law }) => LAST[law],
    opening: 100,
    init: () => ({ step: 0 }),
    step(state) {
      state.step += 1;
    },
    ...countingClock('step'),
  },
  measure({ law, v }, { step }) {
    const { path, outline, graph } = chosen(v, law);
    return {
      path,
      outline,
      graph,
      position: path[Math.min(step, path.length - 1)],
      landed: step >= path.length - 1 && path.length <= LAST[law],
    };
  },
  camera: ({ law }) =>
    law === 'cube' ? { center: vec(0.55, 0.8), zoom: 1.12 } : { center: vec(1.5, 0) },
  draw({ law, path, outline, graph, position, state: { step } }, { pixel }) {
    const others = family(law);
    const mine = { role: 'ball', width: 2.25, term: 'chosen' } as const;
    const fastest = others[others.length - 1].path;
    return [
      sky(pixel),
      circle(ZERO, 1, { role: 'measure', width: 1.25, dash: 'dashed', term: 'circle' }),
      group(
        { term: 'family' },
        others.map(({ path, outline, style }) => [
          polyline(outline, style),
          comet(path, step, 14, style.role, 3.5),
        ]),
      ),
      polyline(outline, { ...mine, width: 1, opacity: 0.6 }),
      polyline(thinned(path.slice(0, step + 1)), mine),
      star(ZERO, GIANT_RADIUS),
      spot(position, { role: 'ball', size: 6, term: 'chosen' }),
      label(fastest[law === 'cube' ? 64 : 48], '$v = 4$', {
        role: 'velocity',
        side: vec(-1, 1),
        term: 'family',
      }),
      label(path[0], '$x_0$', { side: 'left' }),
      panel(
        'distance',
        plot(
          {
            x: { from: 0, to: LAST[law], label: 'step' },
            y: { from: 0, to: law === 'cube' ? 3 : 4.2, label: 'distance from the star' },
          },
          [
            group(
              { term: 'family' },
              others.map(({ graph, style }) =>
                polyline(graph, {
                  ...style,
                  opacity: style.opacity * (law === 'square' ? 0.6 : 1),
                }),
              ),
            ),
            polyline(graph, mine),
            spot(vec(Math.min(step, path.length - 1), length(position)), {
              role: 'ball',
              term: 'chosen',
            }),
          ],
        ),
      ),
    ];
  },
  readouts: ({ position }) => [
    {
      label: 'position',
      value: `(${fixed(position.x, 3)}, ${fixed(position.y, 3)})`,
      role: 'ball',
    },
    { label: 'distance', value: fixed(length(position), 3), role: 'measure' },
  ],
  record: ({ position }) => ({
    'x (units)': position.x,
    'y (units)': position.y,
    'distance from the star (units)': length(position),
  }),
  describe: ({ law, v, position, landed, state: { step } }) =>
    `Under an inverse ${law} pull, the planet launched with v = ${v} ` +
    (landed ? 'has hit the star.' : `is at ${pair(position)} after ${step} steps.`),
});
