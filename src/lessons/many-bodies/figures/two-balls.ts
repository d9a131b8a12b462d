import {
  arrow,
  ball,
  defineFigure,
  endlessLine,
  ghost,
  label,
  labelAlong,
  num,
  panel,
  percent,
  polyline,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { collideBalls, type MassiveBall } from '../../../physics/collision/collide.ts';
import {
  add,
  advance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { coast } from '../../../physics/motion/ball.ts';

const [DT, SPEED, HIT_STEP, STEPS] = [1 / 60, 120, 50, 100];
const MASS = { role: 'ball', min: 1, max: 9, step: 1 } as const;

const radiusOf = (mass: number): number => 19 * Math.sqrt(Math.sqrt(mass));
const momentumOf = ({ velocity, mass }: MassiveBall): Vec2 => scale(velocity, mass);
const moved = (body: MassiveBall, time: number): MassiveBall => ({ ...body, ...coast(body, time) });

/** The two as they meet, overlapping by a hair so that rounding can't put the hit off. */
function meeting({
  massA,
  massB,
  aim,
}: Record<'massA' | 'massB' | 'aim', number>): [MassiveBall, MassiveBall] {
  const normal = vec(Math.sqrt(1 - aim * aim), -aim);
  const apart = radiusOf(massA) + radiusOf(massB) - 1e-7;
  return [
    {
      position: scale(normal, -apart),
      velocity: vec(SPEED, 0),
      radius: radiusOf(massA),
      mass: massA,
    },
    { position: ZERO, velocity: ZERO, radius: radiusOf(massB), mass: massB },
  ];
}

function named({ position, velocity, radius }: MassiveBall, name: string): Drawing {
  const rim = advance(position, normalize(velocity), radius);
  return [
    ball(position, radius, { term: name }),
    length(velocity) > 1 &&
      arrow(rim, advance(rim, velocity, 0.25), { role: 'velocity', term: 'v' }),
    label(position, `$${name}$`, {
      role: 'page',
      side: 'center',
      size: 17,
      bare: true,
      fixed: true,
    }),
  ];
}

/** Each ball's momentum, tip to tail, above the total that they began with. */
function ledger(a: Vec2, b: Vec2): Drawing {
  const total = add(a, b);
  const fit = 1 / Math.max(total.x, b.x, -1.25 * b.y);
  const [corner, end] = [scale(b, fit), scale(total, fit)];
  // Head on, the arrows would lie on top of each other.
  const lift = vec(0, a.x < 0 && corner.y > -0.1 ? -0.1 : 0);
  const [inside, below] = [vec(end.x / 2, 0.3), vec(0, 0.12)];
  return [
    arrow(below, add(end, below), { term: 'total' }),
    labelAlong(below, add(end, below), 'total', { awayFrom: vec(0, -1), term: 'total' }),
    length(corner) > 0.01 && [
      arrow(ZERO, corner, { role: 'normal', term: 'J' }),
      labelAlong(ZERO, corner, '$b$', { role: 'normal', term: 'J', awayFrom: inside }),
    ],
    length(subtract(end, corner)) > 0.01 && [
      arrow(add(corner, lift), add(end, lift), { role: 'velocity', term: 'v' }),
      labelAlong(add(corner, lift), add(end, lift), '$a$', { role: 'velocity', awayFrom: inside }),
    ],
  ];
}

export default defineFigure({
  title: 'Two balls trade momentum',
  panels: {
    table: { view: { x: -205, y: -135, width: 470, height: 280 } },
    momentum: {
      title: 'Momentum',
      view: { x: -0.15, y: -1.25, width: 1.3, height: 2 },
      narrow: { x: -1.2, y: -0.95, width: 3.2, height: 1.4 },
    },
  },
  params: {
    massA: range(3, { label: 'Mass of $a$', term: 'a', ...MASS }),
    massB: range(2, { label: 'Mass of $b$', term: 'b', ...MASS }),
    aim: range(0.55, {
      label: 'Off centre',
      min: 0,
      max: 0.9,
      step: 0.05,
      format: (share) => percent(share),
    }),
    e: range(1, { label: 'Restitution $e$', min: 0, max: 1, step: 0.05 }),
  },
  cases: {
    equal: { params: { massA: 3, massB: 3, aim: 0, e: 1 }, step: 0, play: true },
    light: { params: { massA: 1, massB: 9, aim: 0, e: 1 }, step: 0, play: true },
    glancing: { params: { massA: 3, massB: 2, aim: 0.7, e: 1 }, step: 0, play: true },
    worked: { params: { massA: 3, massB: 1, aim: 0, e: 1 }, step: 0, play: true },
    clay: { params: { aim: 0, e: 0 }, step: 0, play: true },
  },
  uses: { collideBalls },
  simulation: {
    dt: DT,
    steps: STEPS,
    opening: STEPS,
    init: (params) => ({
      balls: meeting(params).map((body) => moved(body, -HIT_STEP * DT)),
      steps: 0,
    }),
    step(state, { e }, _input, uses) {
      const [a, b] = state.balls.map((body) => moved(body, DT));
      state.balls = uses.collideBalls(a, b, e);
      state.steps++;
    },
  },
  measure(params, { steps }, uses) {
    const met = meeting(params);
    const normal = normalize(subtract(met[1].position, met[0].position));
    const impulse = length(momentumOf(uses.collideBalls(...met, params.e)[1]));
    return { met, normal, impulse, closing: dot(met[0].velocity, normal), hit: steps >= HIT_STEP };
  },
  draw({
    met,
    normal,
    hit,
    impulse,
    state: {
      balls: [a, b],
    },
  }) {
    const start = moved(met[0], -HIT_STEP * DT).position;
    const touch = scale(normal, -met[1].radius);
    const track = { role: 'muted', dash: 'dotted' } as const;
    return [
      panel('table', [
        endlessLine(ZERO, normal, { role: 'normal', width: 1.25, dash: 'dashed', term: 'n' }),
        polyline(hit ? [start, met[0].position, a.position] : [start, a.position], track),
        ghost(start, a.radius, { opacity: 0.5 }),
        met.map(({ position, radius }) => ghost(position, radius)),
        label(scale(normal, 190), '$\\hat n$', {
          role: 'normal',
          term: 'n',
          side: 'below',
          size: 16,
        }),
        hit &&
          [-1, 1].map((way) =>
            arrow(touch, advance(touch, normal, way * 3 * Math.sqrt(impulse)), {
              role: 'normal',
              term: 'J',
            }),
          ),
        hit &&
          label(touch, 'equal pushes', {
            role: 'normal',
            term: 'J',
            side: vec(normal.y, -normal.x),
            gap: 34,
            readout: true,
          }),
        named(b, 'b'),
        named(a, 'a'),
      ]),
      panel('momentum', ledger(momentumOf(a), momentumOf(b))),
    ];
  },
  readouts: ({
    state: {
      balls: [a, b],
    },
  }) => [
    { label: 'speed of $a$', value: num(length(a.velocity), 0), role: 'velocity', term: 'v' },
    { label: 'speed of $b$', value: num(length(b.velocity), 0), role: 'velocity', term: 'v' },
    { label: 'momentum', value: num(length(add(momentumOf(a), momentumOf(b))), 0), term: 'total' },
  ],
  record: ({
    state: {
      balls: [a, b],
    },
  }) => ({
    'speed of a (px/s)': length(a.velocity),
    'speed of b (px/s)': length(b.velocity),
    'x momentum of a (mass × px/s)': momentumOf(a).x,
    'y momentum of a (mass × px/s)': momentumOf(a).y,
    'x momentum of b (mass × px/s)': momentumOf(b).x,
    'y momentum of b (mass × px/s)': momentumOf(b).y,
  }),
  values: ({ impulse, closing }) => ({ impulse: num(impulse, 1), closing: num(closing, 1) }),
  describe: ({
    massA,
    massB,
    hit,
    state: {
      balls: [a, b],
    },
  }) =>
    `Ball a, of mass ${massA}, ${hit ? 'has hit' : 'is heading for'} ball b, of mass ${massB}. Their speeds are ${num(length(a.velocity), 0)} and ${num(length(b.velocity), 0)}.`,
});
