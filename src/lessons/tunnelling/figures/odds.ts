import {
  ball,
  defineFigure,
  fixed,
  ghost,
  label,
  line,
  panel,
  plotPanel,
  polyline,
  range,
  spot,
} from '../../../kit/index.ts';
import { moveThenLook } from '../../../physics/flawed/tunnelling.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { longWall, RADIUS, REACH, sweep, THICKNESS } from '../setting.ts';
import { misses, remembered, throwsAtWall } from '../trials.ts';
import { solid, zone } from './film.ts';
import { missPlot } from './miss-plot.ts';

const FASTEST = 50;
const SPEEDS = Array.from({ length: FASTEST }, (_, index) => index + 1);
const LANES = 8;

const measured = remembered((thickness) =>
  SPEEDS.map((speed) => ({
    speed,
    ...misses(moveThenLook, speed, thickness),
  })),
);
const measuredWithSweep = remembered((thickness) =>
  [1, 10, 20, 30, 40, FASTEST].map((speed) => vec(speed, misses(sweep, speed, thickness).through)),
);

export default defineFigure({
  title: 'Misses against speed',
  panels: {
    lanes: {
      view: { x: -58, y: -55, width: 116, height: 110 },
      narrow: { x: -80, y: -52, width: 156, height: 104 },
    },
    plot: plotPanel(1.25, 1.7),
  },
  params: {
    speed: range(4 * REACH, {
      label: 'Speed',
      role: 'velocity',
      min: 1,
      max: FASTEST,
      step: 1,
      unit: 'px a frame',
    }),
    thickness: range(THICKNESS, {
      label: 'Thickness',
      role: 'surface',
      min: 0,
      max: 16,
      step: 2,
      unit: 'px',
    }),
  },
  cases: {
    safe: { params: { speed: REACH + 1, thickness: THICKNESS } },
    fast: { params: { speed: 4 * REACH, thickness: THICKNESS } },
    thick: { params: { speed: 4 * REACH, thickness: 16 } },
  },
  measure: ({ speed, thickness }) => misses(moveThenLook, speed, thickness),
  draw: ({ speed, thickness, through, unseen }) => {
    const rows = measured(thickness);
    const curveOf = (name: 'through' | 'unseen'): Vec2[] =>
      rows.map((row) => vec(row.speed, row[name]));
    return [
      panel('lanes', [
        zone(longWall(thickness)),
        solid(longWall(thickness)),
        throwsAtWall(moveThenLook, speed, thickness, LANES).map(
          ({ from, to, fate }, lane, throws) => {
            const y = 12 * (lane - (LANES - 1) / 2);
            const end = vec(to, y);
            return [
              line(vec(from, y), end, { role: 'velocity', width: 1.5 }),
              fate === 'caught' &&
                ghost(end, RADIUS, {
                  role: 'measure',
                  dash: undefined,
                  width: 2.5,
                  term: 'caught',
                }),
              fate === 'pushed through' &&
                ghost(end, RADIUS, { role: 'ball', width: 2, fill: 0.2, term: 'pushed' }),
              fate === 'never seen' && ball(end, RADIUS, { term: 'unseen' }),
              spot(end, { role: fate === 'caught' ? 'measure' : 'ball', size: 3 }),
              spot(vec(from, y), { role: 'velocity', size: 2.5 }),
              fate !== throws[lane + 1]?.fate &&
                label(vec(Math.max(to + RADIUS, RADIUS + thickness / 2), y), fate, {
                  role: fate === 'caught' ? 'measure' : 'ball',
                  side: 'right',
                }),
            ];
          },
        ),
      ]),
      panel(
        'plot',
        missPlot(FASTEST, speed, [
          polyline(measuredWithSweep(thickness), { role: 'measure', width: 2.5, term: 'swept' }),
          polyline(curveOf('unseen'), { role: 'ball', dash: 'dashed', term: 'unseen' }),
          polyline(curveOf('through'), { role: 'ball', width: 2.5, term: 'through' }),
          spot(vec(speed, through), { role: 'ball' }),
          spot(vec(speed, unseen), { role: 'ball', size: 4 }),
          label(curveOf('through')[39], 'in all', { role: 'ball', gap: 9, term: 'through' }),
          label(curveOf('unseen')[31], 'never seen', {
            role: 'ball',
            side: 'right',
            offset: vec(0, 13),
            gap: 0,
            term: 'unseen',
          }),
          label(vec(42, 0), 'with a sweep', { role: 'measure', gap: 5, term: 'swept' }),
        ]),
      ),
    ];
  },
  readouts: ({ through, unseen }) => [
    { label: 'get through', value: `${fixed(through, 0)}%`, role: 'ball', term: 'through' },
    { label: 'never seen', value: `${fixed(unseen, 0)}%`, role: 'ball', term: 'unseen' },
  ],
  describe: ({ speed, through, unseen }) =>
    `At ${speed} pixels a frame, ${fixed(through, 0)}% of throws get through, and ${fixed(unseen, 0)}% are never seen touching the wall.`,
});
