import {
  arrow,
  balloon,
  choice,
  count,
  countingClock,
  defineFigure,
  fixed,
  ghost,
  label,
  line,
  peg,
  point,
  polyline,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { bounceOffSegment, contactNormal } from '../../../physics/collision/reflect.ts';
import { bounceOnTouch } from '../../../physics/flawed/sticky-bounce.ts';
import { advance, dot, vec } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { plainBand } from '../bounce-diagram.ts';

const [A, B, START] = [vec(-5.6, 0), vec(5.6, 0), vec(-5, 3.05)];
const RADIUS = 1.3;
/** The frame in which the band is stretched, across a balloon that is already there. */
const STRETCHED = 6;

const RULES = {
  touch: bounceOnTouch,
  check: (ball: Ball): Ball => ({ ...bounceOffSegment(ball, A, B), position: ball.position }),
  push: bounceOffSegment,
};

export default defineFigure({
  title: 'A balloon trapped in a band',
  view: { x: -7.4, y: -1.5, width: 14.8, height: 6.2 },
  narrow: { x: -6.5, y: -1.9, width: 13, height: 7 },
  params: {
    // From anywhere here, the balloon is between the pegs when the band is stretched.
    p: point(START.x, START.y, {
      label: 'Start $p$',
      role: 'ball',
      term: 'p',
      within: { x: -5.2, y: 2.8, width: 2, height: 0.7 },
      step: 0.05,
    }),
    rule: choice('touch', {
      label: 'Rule',
      options: { touch: 'No check', check: 'Check', push: 'Check and push' },
    }),
  },
  handles: { p: { reach: () => RADIUS } },
  cases: {
    touch: { params: { p: START, rule: 'touch' }, play: true },
    check: { params: { p: START, rule: 'check' }, play: true },
    push: { params: { p: START, rule: 'push' }, play: true },
  },
  simulation: {
    dt: 1 / 5,
    smooth: false,
    steps: ({ rule }) => (rule === 'touch' ? 20 : 10),
    opening: 20,
    ...countingClock('frame'),
    init: ({ p }) => ({
      balloon: { position: p, velocity: vec(0.42, -0.45), radius: RADIUS } as Ball,
      path: [p],
      frame: 0,
      reflections: 0,
    }),
    step(state, { rule }) {
      const moved = coast(state.balloon, 1);
      state.balloon = ++state.frame < STRETCHED ? moved : RULES[rule](moved, A, B);
      if (state.balloon.velocity.y !== moved.velocity.y) state.reflections++;
      if (state.balloon.position.y !== moved.position.y) state.path.push(moved.position);
      state.path.push(state.balloon.position);
    },
  },
  measure: (_params, { balloon: { position, velocity } }) => ({
    position,
    velocity,
    outwards: dot(contactNormal(position, velocity, A, B), velocity),
    overlapping: position.y < RADIUS,
  }),
  draw: ({ p, position, velocity, state: { frame, path } }) => [
    frame >= STRETCHED && [
      rectangle(
        { ...A, width: B.x - A.x, height: RADIUS },
        { role: 'measure', fill: 0.08, width: 0, term: 'reach' },
      ),
      line(vec(A.x, RADIUS), vec(B.x, RADIUS), {
        role: 'measure',
        width: 1.5,
        dash: 'dashed',
        term: 'reach',
      }),
      label(vec(0.4, RADIUS), 'clear below here', {
        role: 'measure',
        side: 'below',
        term: 'reach',
      }),
    ],
    ghost(p, RADIUS),
    balloon(position, RADIUS, { term: 'p', glass: true }),
    frame < STRETCHED ? [peg(A, 0.16), peg(B, 0.16)] : plainBand(A, B),
    polyline(path, { role: 'ball', width: 1.5, term: 'zigzag' }),
    path.map((at) => spot(at, { role: 'ball', size: 3, term: 'zigzag' })),
    arrow(position, advance(position, velocity, 3), { role: 'velocity', width: 3.5, term: 'v' }),
    frame >= STRETCHED &&
      label(vec(-2.5, 0), `band stretched in frame ${STRETCHED}`, { role: 'surface', gap: 10 }),
  ],
  readouts: ({ outwards, state: { reflections } }) => [
    { label: '$n·v$', value: fixed(outwards, 2), role: 'normal' },
    {
      label: 'the balloon is',
      value: outwards < 0 ? 'approaching' : 'leaving',
      role: 'velocity',
      term: 'v',
    },
    { label: 'reflections', value: String(reflections) },
  ],
  record: ({ position, outwards, state: { reflections } }) => ({
    'x (units)': position.x,
    'y (units)': position.y,
    'n·v (units/frame)': outwards,
    reflections,
  }),
  describe: ({ overlapping, state: { frame, reflections } }) =>
    frame < STRETCHED
      ? 'The balloon is drifting towards the gap between two pegs.'
      : `After ${count(reflections, 'reflection')}, the balloon is ${overlapping ? 'still inside' : 'clear of'} the band.`,
});
