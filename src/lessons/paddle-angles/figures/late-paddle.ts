import { DT } from '../../../games/pong/court.ts';
import {
  arrow,
  ball,
  choice,
  countingClock,
  defineFigure,
  ghost,
  label,
  paddle as paddleShape,
  panel,
  polyline,
  range,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { paddleAngle, steerOffPaddle } from '../../../physics/arcade/paddle-angle.ts';
import { offsetOnPaddle } from '../../../physics/arcade/steer.ts';
import { steerByReversing, steerOnEveryTouch } from '../../../physics/flawed/steering-slips.ts';
import { distanceToBox } from '../../../physics/geometry/box.ts';
import { angleOf } from '../../../physics/math/trig.ts';
import { advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { ballRecord, degrees, GUIDE, HEIGHT, paddleAt, RADIUS, SPEED } from '../bench.ts';

const METHODS = { reverse: steerByReversing, away: steerOnEveryTouch, check: steerOffPaddle };
const [START, WAITS_AT, SLIDE, STEPS] = [vec(54, 0), -60, 12, 26];
/** With no delay, the paddle is in place just as the ball arrives. */
const SETS_OFF = 4;
const CLOSE_UP = { x: -30, y: -14, width: 66, height: 66, yUp: true };

interface Save {
  ball: Ball;
  face: { position: Vec2 };
  steps: number;
  path: Vec2[];
  /** The ball just after each time that it was steered. */
  hits: Ball[];
}

export default defineFigure({
  title: 'A late paddle slides onto the ball',
  panels: {
    court: {
      view: { x: -95, y: -108, width: 230, height: 184, yUp: true },
      narrow: { x: -48, y: -108, width: 170, height: 184 },
    },
    close: { title: 'Close up', view: CLOSE_UP },
  },
  arrange: 'row',
  params: {
    late: range(7, { label: 'Steps late', role: 'surface', min: 0, max: 8, step: 1 }),
    method: choice('reverse', {
      label: 'On a touch',
      options: { reverse: 'Reverse', away: 'Send away', check: 'Check first' },
    }),
  },
  cases: {
    punctual: { params: { late: 0, method: 'reverse' }, play: true },
    caught: { params: { late: 7, method: 'reverse' }, step: 12 },
    away: { params: { late: 7, method: 'away' }, play: true },
    fixed: { params: { late: 7, method: 'check' }, play: true },
  },
  simulation: {
    dt: 8 * DT,
    steps: STEPS,
    opening: STEPS,
    smooth: false,
    ...countingClock('step'),
    init: (): Save => ({
      ball: { position: START, velocity: vec(-SPEED, 0), radius: RADIUS },
      face: { position: vec(0, WAITS_AT) },
      steps: 0,
      path: [START],
      hits: [],
    }),
    step(save, { late, method }) {
      save.steps += 1;
      const slid = SLIDE * Math.max(0, save.steps - SETS_OFF - late);
      save.face.position = vec(0, Math.min(0, WAITS_AT + slid));
      save.ball = coast(save.ball, DT);
      save.path.push(save.ball.position);

      const paddle = paddleAt(save.face.position);
      if (distanceToBox(save.ball.position, paddle) > RADIUS) return;
      const angle = paddleAngle(offsetOnPaddle(save.ball, paddle), HEIGHT);
      const velocity = METHODS[method](save.ball.velocity, angle, 1);
      if (velocity === save.ball.velocity) return;
      save.ball = { ...save.ball, velocity };
      save.hits.push(save.ball);
    },
  },
  draw({ state }) {
    const { position, velocity } = state.ball;
    const court = [
      paddleShape(paddleAt(state.face.position), { glass: true, term: 'paddle' }),
      ghost(START, RADIUS),
      polyline(state.path, { role: 'velocity', width: 1.75, term: 'path' }),
      ball(position, RADIUS, { term: 'ball', glass: true }),
      state.hits.map((hit) => spot(hit.position, { role: 'normal', size: 3, term: 'hits' })),
      arrow(position, advance(position, velocity, 0.075), { role: 'velocity' }),
    ];
    return [
      panel('court', [
        rectangle(paddleAt(vec(0, WAITS_AT)), GUIDE),
        rectangle(CLOSE_UP, { role: 'muted', width: 1, opacity: 0.4 }),
        court,
        arrow(vec(12, WAITS_AT - 30), vec(12, WAITS_AT + 20), { role: 'surface', width: 2 }),
        label(vec(12, WAITS_AT - 10), 'slides up', { role: 'surface', side: 'right', gap: 10 }),
      ]),
      panel('close', [
        court,
        state.hits.map(
          ({ position: at }, index) =>
            (index === 0 || index === state.hits.length - 1) &&
            label(vec(0, at.y), `hit ${index + 1}`, {
              role: 'normal',
              term: 'hits',
              side: vec(1, -0.5),
              gap: 16,
              readout: true,
            }),
        ),
      ]),
    ];
  },
  readouts: ({ state }) => [
    { label: 'hits', value: String(state.hits.length), role: 'normal', term: 'hits' },
    { label: 'heading', value: degrees(angleOf(state.ball.velocity), 0), role: 'velocity' },
  ],
  record: ({ state }) => ({
    ...ballRecord(state.ball),
    'paddle y (px)': state.face.position.y,
    hits: state.hits.length,
  }),
  describe: ({ state }) =>
    `Hits so far: ${state.hits.length}. The ball is moving ${state.ball.velocity.x < 0 ? 'left' : 'right'}.`,
});
