import { predictExercise } from '../../../exercises/types.ts';
import {
  arrow,
  balloon,
  ghost,
  grid,
  label,
  labelAlong,
  line,
  pair,
  peg,
} from '../../../kit/index.ts';
import { add, advance, scale, subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { GUIDE } from '../arrows.ts';

const [SECONDS, RADIUS] = [2, 0.45];

type Trip = Record<'start' | 'target' | 'wind' | 'vane', Vec2>;

const moveOf = ({ start, target }: Trip): Vec2 => subtract(target, start);
const velocityOf = (trip: Trip): Vec2 => scale(moveOf(trip), 1 / SECONDS);
const ownOf = (trip: Trip): Vec2 => subtract(velocityOf(trip), trip.wind);

export default predictExercise({
  title: 'Fly in a crosswind',
  prompt: `This balloon has a propeller. Every second it makes the move that you choose, and the wind adds the move shown. Drag the dashed arrow to the move that brings it to the peg in exactly ${SECONDS} seconds.`,
  view: { x: -2.5, y: -0.7, width: 15, height: 7.4 },
  narrow: { x: -0.3, y: -0.7, width: 10.6, height: 7.8 },
  setups: [
    { start: vec(1, 3), target: vec(9, 3), wind: vec(0, 2), vane: vec(8, 4) },
    { start: vec(9, 1), target: vec(3, 5), wind: vec(-2, -1), vane: vec(4, 2) },
    { start: vec(2, 5), target: vec(8, 1), wind: vec(-1, -2), vane: vec(3, 3) },
  ] satisfies Trip[],
  guess: ({ start }) => ({
    tail: start,
    start: add(start, vec(start.x < 5 ? 1 : -2, start.x < 5 ? 1 : 0)),
  }),
  truth: (trip) => add(trip.start, ownOf(trip)),
  tolerance: 0.6,
  draw(trip, progress) {
    const { start, target, wind, vane } = trip;
    const [velocity, own] = [velocityOf(trip), ownOf(trip)];
    const at = advance(start, velocity, progress * SECONDS);
    const begun = Array.from({ length: Math.ceil(progress * SECONDS) }, (_, second) =>
      advance(start, velocity, second),
    );
    return [
      grid(1),
      arrow(vane, add(vane, wind), { role: 'muted', width: 3 }),
      labelAlong(vane, add(vane, wind), 'wind', { role: 'muted', awayFrom: vec(5, 3) }),
      line(start, at, GUIDE),
      begun.map((from) => [
        ghost(from, RADIUS),
        arrow(from, add(from, own), { role: 'velocity', width: 3 }),
        arrow(add(from, own), add(from, velocity), { role: 'muted' }),
      ]),
      balloon(at, RADIUS, { glass: true }),
      peg(target, 0.18),
      label(target, 'peg', { role: 'muted', side: moveOf(trip), gap: 28 }),
    ];
  },
  describe: ({ start, target, wind }) =>
    `With y down, the balloon is at ${pair(start)} and the peg at ${pair(target)}. Each second the wind adds ${pair(wind)}. Your arrow starts at the balloon.`,
  mistakes: [
    {
      at: (trip) => add(trip.start, velocityOf(trip)),
      message: 'That would be perfect on a still day. Today the wind adds its own move to yours.',
    },
    {
      at: (trip) => add(trip.start, add(velocityOf(trip), trip.wind)),
      message:
        'You added the wind, and the weather will add it again. Subtract it, so that the two cancel.',
    },
    {
      at: (trip) => subtract(trip.target, trip.wind),
      message: `That reaches the peg in one second, and you have ${SECONDS}. Halve the journey before you allow for the wind.`,
    },
  ],
  hints: [
    'Where must the balloon be after one second?',
    'Start from that halfway point and go backwards along the wind’s arrow. Your tip belongs there.',
  ],
  working: (trip) => [
    `With $y$ down, the journey is $${pair(trip.target)} − ${pair(trip.start)} = ${pair(moveOf(trip))}$, or $${pair(velocityOf(trip))}$ each second.`,
    `The wind supplies $${pair(trip.wind)}$, which leaves $${pair(velocityOf(trip))} − ${pair(trip.wind)} = ${pair(ownOf(trip))}$ for the propeller.`,
  ],
});
