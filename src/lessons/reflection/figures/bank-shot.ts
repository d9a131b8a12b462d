import {
  arc,
  arrow,
  balloon,
  circle,
  defineFigure,
  ghost,
  label,
  labelAlong,
  num,
  polyline,
  sparks,
  twangAfter,
  type Drawing,
  type Impact,
} from '../../../kit/index.ts';
import { bounceOffSegment } from '../../../physics/collision/reflect.ts';
import { closestPointOnSegment } from '../../../physics/geometry/segment.ts';
import { angleOf, toDegrees } from '../../../physics/math/trig.ts';
import {
  add,
  advance,
  distance,
  length,
  normalize,
  scale,
  subtract,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { directionAt, plainBand, tiltingPeg, tiltParam } from '../bounce-diagram.ts';

const [DT, STEPS, RADIUS] = [1 / 60, 138, 0.55];
const [START, HOOP, HOOP_RADIUS] = [vec(-4.4, 4.1), vec(4.4, 1.65), 1];

const pegAt = (tilt: number): Vec2 => scale(directionAt(tilt), 2.4);

/** A velocity, as an arrow on its leg of the path. */
function heading(from: Vec2, to: Vec2, name: string, term: string): Drawing {
  const way = normalize(subtract(to, from));
  const [tail, tip] = [1.1, 2.4].map((along) => advance(from, way, along));
  return [
    arrow(tail, tip, { role: 'velocity', term, width: 3 }),
    labelAlong(tail, tip, name, { role: 'velocity', term, size: 16, awayFrom: vec(0, 4) }),
  ];
}

export default defineFigure({
  title: 'A bank shot',
  view: { x: -7.5, y: -1.4, width: 15, height: 7.3 },
  narrow: { x: -5.5, y: -1.8, width: 11.3, height: 7.9 },
  params: { tilt: tiltParam(5, 20) },
  handles: { tilt: { at: ({ tilt }) => pegAt(tilt), from: (to) => toDegrees(angleOf(to)) } },
  twins: { tilt: [tiltingPeg('Left peg', scale(pegAt(0), -1))] },
  cases: { home: { params: { tilt: -12 }, play: true } },
  uses: { bounceOffSegment },
  simulation: {
    dt: DT,
    steps: STEPS,
    opening: STEPS,
    init: () => ({
      balloon: { position: START, velocity: vec(3.5, -2.8), radius: RADIUS } as Ball,
      time: 0,
      turn: START,
      impact: null as Impact | null,
    }),
    step(state, { tilt }, _input, uses) {
      const [a, b] = [scale(pegAt(tilt), -1), pegAt(tilt)];
      const moved = coast(state.balloon, DT);
      state.balloon = uses.bounceOffSegment(moved, a, b);
      state.time += DT;
      if (distance(state.balloon.velocity, moved.velocity) === 0) return;
      state.turn = state.balloon.position;
      const at = closestPointOnSegment(state.turn, a, b);
      state.impact = { at, normal: normalize(subtract(state.turn, at)), time: state.time };
    },
  },
  measure: (_params, { balloon: { position } }) => ({
    position,
    home: distance(position, HOOP) <= HOOP_RADIUS - RADIUS,
  }),
  draw: ({ tilt, position, home, state: { turn, impact, time } }, { calm }) => [
    circle(add(HOOP, vec(0.05, 0.07)), HOOP_RADIUS, {
      role: 'shadow',
      thickness: 0.14,
      opacity: 0.15,
    }),
    circle(HOOP, HOOP_RADIUS, {
      role: 'measure',
      thickness: 0.14,
      fill: home ? 0.25 : 0.06,
      term: 'hoop',
    }),
    arc(HOOP, HOOP_RADIUS, 3.5, 4.4, {
      role: 'shine',
      thickness: 0.04,
      opacity: 0.6,
      term: 'hoop',
    }),
    label(add(HOOP, vec(0, -HOOP_RADIUS - 0.07)), home ? 'in!' : 'hoop', {
      role: 'measure',
      term: 'hoop',
      bold: home,
    }),
    polyline([START, turn, position], {
      role: 'velocity',
      dash: 'dotted',
      width: 2.5,
      term: 'path',
    }),
    impact && heading(START, turn, '$v$', 'v'),
    impact && distance(turn, position) > 3 && heading(turn, position, '$v′$', 'after'),
    ghost(START, RADIUS),
    impact && ghost(turn, RADIUS),
    plainBand(scale(pegAt(tilt), -1), pegAt(tilt), calm ? 0 : -0.2 * twangAfter(impact, time)),
    impact && !calm && sparks(impact, time, 1, { role: 'velocity' }),
    balloon(position, RADIUS, { term: 'p', sway: 0.3 }),
  ],
  record: ({
    position,
    state: {
      balloon: { velocity },
    },
  }) => ({
    'x (units)': position.x,
    'y (units)': position.y,
    'velocity x (units/s)': velocity.x,
    'velocity y (units/s)': velocity.y,
    'speed (units/s)': length(velocity),
  }),
  describe: ({ tilt, home, state: { impact } }) =>
    `The band is tilted by ${num(tilt)} degrees. The balloon ${impact ? `has bounced, and is ${home ? 'in' : 'not in'} the hoop` : 'is on its way to the band'}.`,
});
