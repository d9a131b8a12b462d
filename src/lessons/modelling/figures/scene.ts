import { pegboard } from '../../../games/juggle/board.ts';
import {
  balloon,
  band,
  count,
  defineFigure,
  local,
  peg,
  point,
  sparks,
  twangAfter,
  type Impact,
  type Values,
} from '../../../kit/index.ts';
import { bounceOffSegment, contactNormal } from '../../../physics/collision/reflect.ts';
import { closestPointOnSegment, type Segment } from '../../../physics/geometry/segment.ts';
import { sin } from '../../../physics/math/trig.ts';
import { vec } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';

const DT = 1 / 60;
const RADIUS = 0.62;
/** Far enough from the middle for a balloon and its string to be out of sight. */
const OFFSTAGE = vec(9.2, 5.3);
/** Each balloon's position, then its velocity. */
const LAUNCHES = [
  [-0.9, -0.2, 0.9, 1.7],
  [2.5, 0.3, 1.2, -1.2],
  [-3.6, 0.9, -0.7, -1.4],
  [0.9, -2.2, -1.5, 0.5],
  [6, 1.8, -1.7, -0.2],
  [-6, -2.3, 1.4, 0.7],
];
const BOARD = local(vec(-7, -3), 1, pegboard(15, 7));
const PEG = {
  role: 'surface',
  within: { x: -7, y: -3, width: 14, height: 6 },
  step: 0.05,
  magnet: 1,
  keyStep: 1,
  effect: 'live',
} as const;

const params = {
  a: point(-2, 3, { label: 'Peg $a$', ...PEG }),
  b: point(3, 2, { label: 'Peg $b$', ...PEG }),
  c: point(-6, 0, { label: 'Peg $c$', ...PEG }),
  d: point(-2, -3, { label: 'Peg $d$', ...PEG }),
  e: point(3, -3, { label: 'Peg $e$', ...PEG }),
  f: point(5, 0, { label: 'Peg $f$', ...PEG }),
};

function bandsOf({ a, b, c, d, e, f }: Values<typeof params>): Segment[] {
  return [
    { a, b },
    { a: c, b: d },
    { a: e, b: f },
  ];
}

/** A balloon that is lost over one edge comes back over the opposite one. */
function broughtBack(ball: Ball): Ball {
  const wrap = (at: number, edge: number): number =>
    Math.abs(at) > edge ? -Math.sign(at) * edge : at;
  const { x, y } = ball.position;
  return { ...ball, position: vec(wrap(x, OFFSTAGE.x), wrap(y, OFFSTAGE.y)) };
}

export default defineFigure({
  title: 'Balloons on a pegboard',
  view: { x: -8.1, y: -4, width: 16.2, height: 8 },
  narrow: { x: -6.8, y: -4.4, width: 12.8, height: 8.8 },
  params,
  cases: { upright: { params: { a: vec(0, -3), b: vec(0, 3) }, play: true } },
  uses: { bounceOffSegment },
  simulation: {
    dt: DT,
    autoplay: true,
    init: () => ({
      balloons: LAUNCHES.map(([x, y, vx, vy]): Ball => ({
        position: vec(x, y),
        velocity: vec(vx, vy),
        radius: RADIUS,
      })),
      impacts: [null, null, null] as (Impact | null)[],
      bounces: 0,
      time: 0,
    }),
    step(state, pegs, _input, uses) {
      state.time += DT;
      state.balloons = state.balloons.map((before) =>
        bandsOf(pegs).reduce(
          (ball, { a, b }, index) => {
            const after = uses.bounceOffSegment(ball, a, b);
            if (after.velocity.x === ball.velocity.x && after.velocity.y === ball.velocity.y)
              return after;
            state.bounces++;
            state.impacts[index] = {
              at: closestPointOnSegment(ball.position, a, b),
              normal: contactNormal(ball.position, ball.velocity, a, b),
              time: state.time,
            };
            return after;
          },
          broughtBack(coast(before, DT)),
        ),
      );
    },
  },
  measure: (pegs) => ({ bands: bandsOf(pegs) }),
  draw: ({ bands, state: { balloons, impacts, time } }, { calm }) => [
    BOARD,
    bands.map((ends, index) => [
      band(ends.a, ends.b, {
        term: 'band',
        width: 5,
        twang: 0.2 * twangAfter(impacts[index], time),
      }),
      [ends.a, ends.b].map((end) => peg(end, 0.18, { term: 'pegs' })),
    ]),
    !calm && impacts.map((impact) => impact && sparks(impact, time, 0.9, { role: 'surface' })),
    balloons.map(({ position, velocity }, index) =>
      balloon(position, RADIUS, {
        term: 'p',
        sway: 0.2 * velocity.x + 0.12 * sin(2.5 * time + index),
      }),
    ),
  ],
  record: ({ state: { balloons, bounces } }) => ({
    'first balloon’s x (squares)': balloons[0].position.x,
    'first balloon’s y (squares)': balloons[0].position.y,
    'bounces (all balloons)': bounces,
  }),
  describe: ({ state: { bounces } }) =>
    `Six balloons drift over a pegboard with three rubber bands on it. They have made ${count(bounces, 'bounce')} so far.`,
});
