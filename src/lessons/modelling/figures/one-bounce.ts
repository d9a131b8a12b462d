import {
  arrow,
  balloon,
  defineFigure,
  fixed,
  ghost,
  grid,
  label,
  pair,
  polyline,
  spot,
} from '../../../kit/index.ts';
import { bounceOffSegment } from '../../../physics/collision/reflect.ts';
import { closestPointOnSegment, distanceToSegment } from '../../../physics/geometry/segment.ts';
import { add, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { balloonParam, peggedBand, pegParam } from '../../shared/pegboard.ts';
import { A, B, BALLOON } from '../numbers.ts';

// A power of two adds up without rounding, so the balloon arrives exactly on a step.
const STEPS_A_SECOND = 64;

const WORKED = { a: A, b: B, p: BALLOON.position };

const steady = ({ x, y }: Vec2): string => `(${fixed(x)}, ${fixed(y)})`;

export default defineFigure({
  title: 'What a bounce changes',
  view: { x: -2.6, y: -0.8, width: 16.2, height: 7.9 },
  narrow: { x: -0.9, y: -0.9, width: 11.6, height: 8.2 },
  // Within these bounds the balloon always meets the band.
  params: {
    a: pegParam('a', A, { x: 0, y: 5, width: 3, height: 1.5 }),
    b: pegParam('b', B, { x: 8, y: 5, width: 2, height: 1.5 }),
    p: {
      ...balloonParam(BALLOON.position, { x: 0, y: 1, width: 2, height: 2 }),
      label: 'Start $p$',
    },
  },
  handles: { p: { reach: () => BALLOON.radius } },
  cases: {
    contact: { params: WORKED, step: 2 * STEPS_A_SECOND },
    run: { params: WORKED, step: 0, play: true },
  },
  uses: { bounceOffSegment },
  simulation: {
    dt: 1 / STEPS_A_SECOND,
    steps: 3.5 * STEPS_A_SECOND,
    opening: 3.5 * STEPS_A_SECOND,
    init: ({ p }) => ({ balloon: { ...BALLOON, position: p }, contact: null as Ball | null }),
    step(state, { a, b }, _input, uses) {
      const moved = coast(state.balloon, 1 / STEPS_A_SECOND);
      state.balloon = uses.bounceOffSegment(moved, a, b);
      if (state.balloon.velocity.y !== moved.velocity.y) state.contact = moved;
    },
  },
  draw: ({
    a,
    b,
    p,
    state: {
      balloon: { position, velocity, radius },
      contact,
    },
  }) => [
    grid(1, { axes: true }),
    polyline([p, contact?.position ?? position, position], {
      role: 'muted',
      dash: 'dotted',
    }),
    ghost(p, radius),
    contact && [
      ghost(contact.position, radius),
      spot(closestPointOnSegment(contact.position, a, b), { role: 'measure' }),
    ],
    peggedBand(a, b),
    balloon(position, radius, { term: 'p', sway: 0.3 }),
    (contact
      ? [
          { ...BALLOON, position: p },
          { position, velocity },
        ]
      : [{ position, velocity }]
    ).map((moment) => {
      const tip = add(moment.position, moment.velocity);
      return [
        arrow(moment.position, tip, { role: 'velocity', term: 'v' }),
        spot(moment.position, { size: 3.5 }),
        label(tip, pair(moment.velocity), {
          role: 'velocity',
          term: 'v',
          side: moment.velocity.y > 0 ? vec(1, -1) : vec(-1, -0.5),
          gap: 10,
          bold: true,
          readout: moment.velocity.y < 0,
        }),
      ];
    }),
  ],
  readouts: ({
    state: {
      balloon: { position, velocity, radius },
    },
  }) => [
    { label: 'position', value: steady(position), role: 'ball', term: 'p' },
    { label: 'velocity', value: steady(velocity), role: 'velocity', term: 'v' },
    { label: 'radius', value: fixed(radius), role: 'ball', term: 'r' },
  ],
  record: ({
    a,
    b,
    state: {
      balloon: { position, velocity },
    },
  }) => ({
    'x (squares)': position.x,
    'y (squares)': position.y,
    'velocity across (squares/s)': velocity.x,
    'velocity down (squares/s)': velocity.y,
    'd (squares)': distanceToSegment(position, a, b),
  }),
  describe: ({
    state: {
      balloon: { position, velocity },
      contact,
    },
  }) =>
    `The balloon is at ${pair(position)} with velocity ${pair(velocity)}. It ${contact ? 'has' : 'hasn’t yet'} bounced.`,
});
