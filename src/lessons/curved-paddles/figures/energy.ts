import { DT, newPaddle, SERVE_SPEED, SIDES } from '../../../games/pong/court.ts';
import { COURT, rallyPicture } from '../../../games/pong/picture.ts';
import { newRally, stepRally, type Rally } from '../../../games/pong/rally.ts';
import {
  defineFigure,
  fixed,
  label,
  line,
  num,
  panel,
  plot,
  plotPanel,
  polyline,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { fromAngle, sin } from '../../../physics/math/trig.ts';
import { dot, length, vec } from '../../../physics/math/vector.ts';
import { GUIDE } from '../bench.ts';

const SECONDS = 15;

/** As a multiple of the serve's, so that the ½m of ½mv² cancels. */
const energyOf = ({ ball: { velocity } }: Rally): number =>
  dot(velocity, velocity) / (SERVE_SPEED * SERVE_SPEED);

export default defineFigure({
  title: 'The ball’s energy through a rally',
  panels: {
    court: {
      view: { x: -390, y: -330, width: 780, height: 660 },
      narrow: { x: -420, y: -270, width: 840, height: 540 },
    },
    plot: plotPanel(1.3, 1.7),
  },
  params: { quicken: toggle(true, { label: 'Speed up', role: 'velocity' }) },
  cases: { honest: { params: { quicken: false } } },
  simulation: {
    dt: DT,
    steps: SECONDS / DT,
    opening: SECONDS / DT,
    init: () => ({
      rally: newRally(
        SIDES.map((side) => newPaddle(side, 'curved', 120)),
        fromAngle(0.3, SERVE_SPEED),
      ),
      energies: [vec(0, 1)],
    }),
    step({ rally, energies }, { quicken }) {
      // These paddles never miss, and vary where they meet the ball.
      const target = rally.ball.position.y + 24 * sin(1.3 * rally.time);
      const moves = rally.paddles.map(({ position }) => target - position.y);
      stepRally(rally, moves, { quicken, limit: true, maxAngle: 45 });
      if (Math.round(rally.time / DT) % 4 === 0) energies.push(vec(rally.time, energyOf(rally)));
    },
  },
  draw: ({ state: { rally, energies } }, { calm }) => [
    panel('court', [COURT, rallyPicture(rally, calm)]),
    panel(
      'plot',
      plot(
        {
          x: { from: 0, to: SECONDS, label: 'seconds' },
          y: { from: 0, to: 3, label: 'energy, as a multiple of the serve’s', ticks: [0, 1, 2, 3] },
        },
        [
          line(vec(0, 1), vec(SECONDS, 1), GUIDE),
          label(vec(11, 1), 'real bounces', { role: 'muted', side: 'below', readout: true }),
          polyline(energies, { role: 'velocity', width: 2.5, term: 'energy' }),
          spot(vec(rally.time, energyOf(rally)), { role: 'velocity' }),
        ],
      ),
    ),
  ],
  readouts: ({ state: { rally } }) => [
    { label: 'speed', value: `${num(length(rally.ball.velocity), 0)} px/s`, role: 'velocity' },
    { label: 'energy', value: `× ${fixed(energyOf(rally), 2)}`, role: 'velocity', term: 'energy' },
  ],
  record: ({ state: { rally } }) => ({
    'speed (px/s)': length(rally.ball.velocity),
    'energy (× the serve’s)': energyOf(rally),
    returns: rally.returns,
  }),
  describe: ({ state: { rally } }) =>
    `After ${num(rally.time, 0)} seconds the ball has ${num(energyOf(rally))} times the energy that it was served with.`,
});
