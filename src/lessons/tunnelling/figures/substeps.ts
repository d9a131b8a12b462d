import {
  defineFigure,
  label,
  panel,
  plotPanel,
  polyline,
  range,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { moveInSubsteps, moveThenLook } from '../../../physics/flawed/tunnelling.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { longWall, RADIUS, REACH, sweep, THICKNESS, type Method } from '../setting.ts';
import { misses, remembered } from '../trials.ts';
import {
  drawFilm,
  FRAME_BY_FRAME,
  recordFilm,
  shootFrame,
  solid,
  startFilm,
  zone,
} from './film.ts';
import { missPlot } from './miss-plot.ts';

const FASTEST = 70;
const walls = [longWall()];

/** No substeps at all stands for the sweep. */
function methodFor(substeps: number): Method {
  return substeps ? (ball, dt, among) => moveInSubsteps(ball, dt, among, substeps) : sweep;
}

const measuredAt = (substeps: number, speed: number): Vec2 =>
  vec(speed, misses(methodFor(substeps), speed, THICKNESS).through);

// Few speeds, since each costs a hundred throws: close together only where the curve bends.
const measured = remembered((substeps) => {
  const safe = REACH * (substeps || 1);
  const speeds = [1, 1.15, 1.3, 1.5, 1.75, 2, 2.4, 3, 3.7, 4.6, 6, 8].map((times) => times * safe);
  return [1, ...speeds.filter((speed) => speed < FASTEST), FASTEST].map((speed) =>
    measuredAt(substeps, speed),
  );
});

export default defineFigure({
  title: 'Looking more often',
  arrange: 'column',
  panels: {
    flight: {
      view: { x: -92, y: -24, width: 184, height: 48 },
      narrow: { x: -86, y: -32, width: 160, height: 64 },
    },
    plot: plotPanel(3.8, 1.9),
  },
  params: {
    speed: range(60, {
      label: 'Sideways speed',
      role: 'velocity',
      min: 10,
      max: FASTEST,
      step: 1,
      unit: 'px a frame',
    }),
    substeps: range(3, { label: 'Substeps', min: 1, max: 6, step: 1 }),
    fix: toggle(false, { label: 'Sweep', role: 'measure' }),
  },
  without: ({ fix }) => [fix && 'substeps'],
  cases: {
    one: { params: { speed: 28, substeps: 1, fix: false }, step: 2 },
    four: { params: { speed: 28, substeps: 4, fix: false }, step: 2 },
    faster: { params: { speed: 64, substeps: 4, fix: false }, step: 2 },
    fixed: { params: { speed: 64, fix: true }, step: 2 },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 1,
    steps: 2,
    opening: 2,
    init: ({ speed }) => ({
      ...startFilm({
        position: vec(-REACH - 1 - speed, -14),
        velocity: vec(speed, 14),
        radius: RADIUS,
      }),
      looks: [] as Vec2[],
    }),
    step(film, { substeps, fix }) {
      let looked = film.ball;
      for (let done = 0; !fix && done < substeps; done++) {
        looked = moveThenLook(looked, 1 / substeps, walls);
        film.looks.push(looked.position);
      }
      shootFrame(film, methodFor(fix ? 0 : substeps), walls);
    },
  },
  measure: (_, { ball: { position } }) => ({ x: position.x, through: position.x > 0 }),
  draw: ({ speed, substeps, fix, state }) => {
    const curve = measured(fix ? 0 : substeps);
    const role = fix ? 'measure' : 'ball';
    return [
      panel('flight', [
        walls.map((wall) => [zone(wall), solid(wall)]),
        polyline([state.frames[0], ...state.looks], { role: 'ball', width: 1.25, opacity: 0.5 }),
        drawFilm(state),
        state.looks.map((at) => spot(at, { role: 'ball', size: 3.5, term: 'looks' })),
      ]),
      panel(
        'plot',
        missPlot(FASTEST, speed, [
          polyline(measured(1), { role: 'muted', dash: 'dashed', width: 1.5 }),
          label(measuredAt(1, 24), 'one look', {
            role: 'muted',
            side: 'left',
            offset: vec(0, -12),
            gap: 0,
          }),
          polyline(curve, { role, width: 2.5, term: 'curve' }),
          spot(measuredAt(fix ? 0 : substeps, speed), { role }),
        ]),
      ),
    ];
  },
  record: ({ state }) => recordFilm(state),
  describe: ({ speed, substeps, fix, through }) =>
    `At ${speed} pixels a frame, with ${fix ? 'a sweep' : `substeps set to ${substeps}`}, the ball is ${through ? 'through' : 'on the near side of'} the wall.`,
});
