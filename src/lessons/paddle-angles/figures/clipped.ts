import { DT } from '../../../games/pong/court.ts';
import {
  ball,
  countingClock,
  curve,
  defineFigure,
  ghost,
  label,
  line,
  panel,
  plot,
  plotPanel,
  polyline,
  range,
  rectangle,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { paddleAngle, steerOffPaddle } from '../../../physics/arcade/paddle-angle.ts';
import { offsetOnPaddle } from '../../../physics/arcade/steer.ts';
import { moveBall } from '../../../physics/collision/move.ts';
import { sweepBox } from '../../../physics/collision/sweep-box.ts';
import { angleWithoutClamp } from '../../../physics/flawed/steering-slips.ts';
import { fromAngle, toDegrees, toRadians } from '../../../physics/math/trig.ts';
import { add, vec } from '../../../physics/math/vector.ts';
import {
  ballRecord,
  degrees,
  GUIDE,
  HALF,
  HEIGHT,
  PADDLE,
  paddlePicture,
  RADIUS,
  REACH,
  SPEED,
} from '../bench.ts';

const START_X = 80;
const STEPS = 30;

function angleFor(offset: number, { widest, fix }: { widest: number; fix: boolean }): number {
  return (fix ? paddleAngle : angleWithoutClamp)(offset, HEIGHT, toRadians(widest));
}

export default defineFigure({
  title: 'A ball clips the end of the paddle',
  panels: {
    court: {
      view: { x: -70, y: -50, width: 190, height: 190, yUp: true },
      narrow: { x: -110, y: -50, width: 270, height: 190 },
    },
    graph: plotPanel(1.15, 1.7),
  },
  params: {
    offset: range(48, { label: 'Offset $y$', role: 'measure', min: 0, max: REACH - 1, step: 1 }),
    widest: range(80, {
      label: 'Maximum angle',
      role: 'velocity',
      min: 15,
      max: 85,
      step: 1,
      unit: '°',
    }),
    fix: toggle(false, { label: 'Clamp', role: 'measure' }),
  },
  handles: {
    offset: { at: ({ offset }) => vec(START_X, offset), from: ({ y }) => y, panel: 'court' },
  },
  cases: {
    mild: { params: { offset: 45, widest: 45, fix: false }, play: true },
    backwards: { params: { offset: 48, widest: 80, fix: false }, play: true },
    fixed: { params: { offset: 48, widest: 80, fix: true }, play: true },
  },
  simulation: {
    dt: 3 * DT,
    steps: STEPS,
    opening: STEPS,
    ...countingClock('step'),
    init({ offset }) {
      const position = vec(START_X, offset);
      return { ball: { position, velocity: vec(-SPEED, 0), radius: RADIUS }, turns: [position] };
    },
    step(state, rule) {
      const { ball, bounces } = moveBall(
        state.ball,
        DT,
        ({ position }, motion) => sweepBox(position, RADIUS, motion, PADDLE),
        (arrived) =>
          steerOffPaddle(arrived.velocity, angleFor(offsetOnPaddle(arrived, PADDLE), rule), 1),
      );
      state.ball = ball;
      state.turns.push(...bounces.map((bounce) => bounce.ball.position));
    },
  },
  measure: (params) => ({ angle: angleFor(params.offset, params) }),
  draw({ offset, widest, fix, angle, state }) {
    const turn = state.turns.at(1);
    const limit = turn && add(turn, fromAngle(toRadians(widest), 82));
    return [
      panel('court', [
        line(vec(-40, HALF), vec(110, HALF), GUIDE),
        paddlePicture(PADDLE),
        state.turns.map((at) => ghost(at, RADIUS)),
        turn &&
          limit && [
            line(turn, limit, { ...GUIDE, width: 1.5, term: 'limit' }),
            label(limit, 'maximum', { role: 'muted', side: 'right', term: 'limit' }),
          ],
        polyline([...state.turns, state.ball.position], { role: 'velocity', term: 'path' }),
        ball(state.ball.position, RADIUS, { term: 'ball' }),
      ]),
      panel(
        'graph',
        plot(
          {
            x: { from: 0, to: REACH, label: 'offset', ticks: [0, 20, HALF, REACH] },
            y: {
              from: 0,
              to: 110,
              label: 'leaves at',
              ticks: [0, 45, 90],
              format: (tick) => `${tick}°`,
            },
          },
          [
            rectangle(
              { x: 0, y: 90, width: REACH, height: 20 },
              { role: 'ball', width: 0, fill: 0.1 },
            ),
            label(vec(0, 100), 'backwards', { role: 'ball', side: 'right', size: 12, bare: true }),
            line(vec(HALF, 0), vec(HALF, 110), GUIDE),
            line(vec(0, widest), vec(REACH, widest), { ...GUIDE, width: 1.5, term: 'limit' }),
            curve(
              0,
              REACH,
              (y) => toDegrees(angleFor(y, { widest, fix })),
              { role: 'velocity', width: 3 },
              5,
            ),
            spot(vec(offset, toDegrees(angle)), { role: 'ball', size: 6 }),
          ],
        ),
      ),
    ];
  },
  readouts: ({ angle }) => [{ label: 'leaves at', value: degrees(angle, 2), role: 'velocity' }],
  record: ({ state }) => ballRecord(state.ball),
  describe: ({ offset, widest, angle }) =>
    `With a maximum of ${widest}°, a ball at offset ${offset} leaves at ${degrees(angle)}.`,
});
