import {
  ball,
  countingClock,
  defineFigure,
  ghost,
  label,
  line,
  num,
  polyline,
  range,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { moveAndSteer } from '../../../physics/arcade/steer.ts';
import { stopAtPaddle } from '../../../physics/flawed/steering-slips.ts';
import { fromAngle, toRadians } from '../../../physics/math/trig.ts';
import { advance, distance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { ballRecord, PADDLE, paddlePicture, RADIUS, SPEED, touchAt } from '../bench.ts';

/** A long step, so that there is something to see. */
const DT = 1 / 6;
const [STEPS, STEPS_BEFORE] = [5, 2];
const TOUCH = touchAt(20);
const ARRIVING = fromAngle(toRadians(155), SPEED);

export default defineFigure({
  title: 'The rest of the step',
  view: { x: -75, y: -60, width: 320, height: 160, yUp: true },
  narrow: { x: -28, y: -60, width: 200, height: 160 },
  params: {
    share: range(0.2, { label: 'Hits at $t$', role: 'measure', min: 0.05, max: 0.95, step: 0.05 }),
    fix: toggle(false, { label: 'Spend the rest', role: 'measure' }),
  },
  cases: {
    early: { params: { share: 0.2, fix: false }, step: 3 },
    late: { params: { share: 0.9, fix: false }, step: 3 },
    fixed: { params: { share: 0.2, fix: true }, play: true },
  },
  simulation: {
    dt: 0.6,
    steps: STEPS,
    opening: STEPS,
    smooth: false,
    ...countingClock('step'),
    init({ share }): { ball: Ball; right: Ball; stops: Vec2[] } {
      const position = advance(TOUCH, ARRIVING, -(STEPS_BEFORE + share) * DT);
      const start = { position, velocity: ARRIVING, radius: RADIUS };
      return { ball: start, right: start, stops: [position] };
    },
    step(state, { fix }) {
      state.right = moveAndSteer(state.right, DT, PADDLE).ball;
      state.ball = fix ? state.right : stopAtPaddle(state.ball, DT, PADDLE);
      state.stops.push(state.ball.position);
    },
  },
  measure: (_params, state) => ({ behind: distance(state.ball.position, state.right.position) }),
  draw({
    share,
    behind,
    state: {
      stops,
      right,
      ball: { position },
    },
  }) {
    const turned = right.velocity.x > 0;
    return [
      paddlePicture(PADDLE),
      stops.slice(0, -1).map((at) => ghost(at, RADIUS)),
      turned &&
        label(vec(TOUCH.x, TOUCH.y + 2.5 * RADIUS), `$t = ${num(share)}$`, {
          role: 'measure',
          gap: 10,
        }),
      polyline(turned ? [stops[0], TOUCH, position] : stops, { role: 'velocity', term: 'path' }),
      behind > 0 && [
        line(position, right.position, { role: 'measure', width: 2.5, term: 'right' }),
        ghost(right.position, RADIUS, { role: 'measure', width: 2, term: 'right' }),
        label({ ...right.position, y: right.position.y + RADIUS }, 'should be here', {
          role: 'measure',
          term: 'right',
        }),
      ],
      ball(position, RADIUS, { term: 'ball' }),
      stops.map((at, step) => {
        const side = step > STEPS_BEFORE ? 1 : -1;
        return [
          step < stops.length - 1 && spot(at, { role: 'velocity', size: 3 }),
          label({ x: at.x, y: at.y + side * RADIUS }, String(step), {
            role: 'muted',
            side: side > 0 ? 'above' : 'below',
          }),
        ];
      }),
    ];
  },
  readouts: ({ behind }) => [
    { label: 'behind by', value: `${num(behind, 1)} px`, role: 'measure', term: 'right' },
  ],
  record: ({ state, behind }) => ({ ...ballRecord(state.ball), 'behind by (px)': behind }),
  describe: ({ behind }) => `The ball is ${num(behind, 1)} pixels behind where it should be.`,
});
