import { follow, followerAt, TRAIL_POINTS } from '../../../games/bridge/camera.ts';
import { DT } from '../../../games/bridge/crossing.ts';
import { cursorAt } from '../../../games/bridge/draw-tools.ts';
import {
  arrow,
  circle,
  defineFigure,
  grid,
  label,
  labelAlong,
  line,
  num,
  path,
  range,
  spot,
  toPoints,
  type Drawing,
} from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import {
  advance,
  distance,
  perpendicular,
  subtract,
  type Vec2,
} from '../../../physics/math/vector.ts';

const STOPS = toPoints([110, -28, -60, -44, 100, 44, -115, 34]);

function nextMove(from: Vec2, to: Vec2, share: number): Drawing {
  return [
    arrow(from, to, { role: 'velocity', width: 2.5 }),
    labelAlong(from, to, `${num(100 * share, 0)}% of the gap`, { role: 'velocity', gap: 14 }),
  ];
}

/** The moves that would follow, as hops that shrink. */
function laterMoves(from: Vec2, target: Vec2, share: number, left = 12): Drawing {
  if (left === 0 || distance(from, target) < 5) return null;
  const to = pointAlong(from, target, share);
  const crest = advance(pointAlong(from, to, 0.5), perpendicular(subtract(to, from)), -0.45);
  return [
    path('MQ', [from, crest, to], { role: 'velocity', width: 1.5, opacity: 0.6 }),
    spot(to, { role: 'measure', size: 3.5, fillRole: 'panel', width: 1.5 }),
    laterMoves(to, target, share, left - 1),
  ];
}

export default defineFigure({
  title: 'An eased cursor and its trail',
  view: { x: -175, y: -66, width: 350, height: 132 },
  narrow: { x: -145, y: -80, width: 290, height: 160 },
  params: {
    share: range(0.35, {
      label: 'Fraction $k$',
      role: 'measure',
      min: 0.05,
      max: 1,
      step: 0.05,
      effect: 'live',
    }),
  },
  cases: {
    lazy: { params: { share: 0.1 }, play: true },
    instant: { params: { share: 1 }, play: true },
  },
  simulation: {
    dt: DT,
    opening: 2,
    autoplay: true,
    pointer: true,
    init: () => ({ cursor: followerAt(STOPS[3]), trail: [STOPS[3]], step: 0 }),
    step(state, { share }, { pointers }) {
      const { x, y } = pointers.at(0) ?? STOPS[Math.floor(state.step / 45) % STOPS.length];
      state.step++;
      state.cursor.target = { x, y };
      follow(state.cursor, share);
      state.trail = [...state.trail, state.cursor.position].slice(-TRAIL_POINTS);
    },
  },
  measure: ({ share }, { cursor }) => ({
    gap: distance(cursor.position, cursor.target),
    next: pointAlong(cursor.position, cursor.target, share),
  }),
  record: ({ gap }) => ({ 'gap (px)': gap }),
  draw: ({ share, gap, next, state: { cursor, trail } }) => [
    grid(20),
    line(cursor.position, cursor.target, { role: 'muted', width: 1.25, dash: 'dashed' }),
    gap > 20 && nextMove(cursor.position, next, share),
    laterMoves(next, cursor.target, share),
    cursorAt(cursor.position, trail),
    gap > 20 && label(cursor.position, 'cursor', { role: 'measure', term: 'cursor', gap: 16 }),
    trail.map((at, index) =>
      spot(at, { role: 'measure', size: 4, opacity: (index + 1) / trail.length, term: 'trail' }),
    ),
    circle(cursor.target, 5, { role: 'ball', width: 1.5, fill: 0.1, term: 'target' }),
    spot(cursor.target, { role: 'ball', term: 'target' }),
    label(cursor.target, 'target', { role: 'ball', term: 'target', gap: 18 }),
  ],
  describe: ({ gap }) => `The cursor is ${num(gap, 0)} pixels short of its target.`,
});
