import { predictExercise } from '../../../exercises/types.ts';
import { arrow, ball, ghost, grid, label, pair, spot, type Drawing } from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { add, advance, subtract, vec, ZERO, type Vec2 } from '../../../physics/math/vector.ts';
import { verletPath } from '../../../physics/motion/verlet-path.ts';

export type Flight = Record<'previous' | 'current' | 'nudge', Vec2>;

const RADIUS = 0.3;

/** The present position and the three after it. */
export function onwards({ previous, current, nudge }: Flight): Vec2[] {
  return verletPath(current, previous, () => nudge, 1, 3);
}

export function movesOf(flight: Flight): string[] {
  const path = onwards(flight);
  return [
    `The last move was ${pair(subtract(flight.current, flight.previous))}. Adding the nudge each time makes the next moves ${path
      .slice(1)
      .map((to, step) => pair(subtract(to, path[step])))
      .join(', ')}.`,
    `They lead to ${pair(path[1])}, ${pair(path[2])} and ${pair(path[3])}.`,
  ];
}

export function twoPositions(previous: Vec2, current: Vec2): Drawing {
  return [
    grid(1, { axes: true }),
    ghost(previous, 0.2),
    spot(current, { role: 'ball' }),
    arrow(previous, current, { role: 'velocity' }),
    label(previous, '$x_{n-1}$', { role: 'muted', side: vec(1, -1), gap: 10 }),
    label(current, '$x_n$', { role: 'ball', side: vec(-1, 1), gap: 12 }),
  ];
}

export default predictExercise({
  title: 'Three steps on',
  prompt:
    'Here are a ball’s last move and the nudge that it gets in every step. Drag the ghost to where the ball will be after three more steps.',
  view: { x: -2, y: -0.8, width: 18, height: 9.4, yUp: true },
  narrow: { x: -0.8, y: -0.8, width: 13, height: 9.4, yUp: true },
  setups: [
    { previous: vec(1, 1), current: vec(3, 4), nudge: vec(0, -1) },
    { previous: vec(1, 5), current: vec(3, 6), nudge: vec(0, -1) },
    { previous: vec(2, 2), current: vec(5, 3), nudge: vec(-1, 0) },
  ] satisfies Flight[],
  guess: () => ({ start: vec(6, 1), radius: RADIUS }),
  truth: (flight) => onwards(flight)[3],
  tolerance: 0.72,
  draw(flight, progress) {
    const { previous, current, nudge } = flight;
    const path = [previous, ...onwards(flight)];
    const step = Math.min(2, Math.floor(progress * 3));
    const key = vec(11, 2);
    return [
      twoPositions(previous, current),
      arrow(key, add(key, nudge), { role: 'normal', width: 3 }),
      label(key, 'nudge', { role: 'normal' }),
      progress > 0 &&
        path.slice(1, step + 2).map((from, index) => {
          const to = path[index + 2];
          const coasted = subtract(to, nudge);
          return [
            arrow(from, coasted, { role: 'velocity', dash: 'dashed', width: 1.5 }),
            arrow(coasted, to, { role: 'normal' }),
            spot(to, { role: 'ball', size: 4 }),
          ];
        }),
      ball(pointAlong(path[step + 1], path[step + 2], progress * 3 - step), RADIUS),
    ];
  },
  describe: ({ previous, current, nudge }) =>
    `The ball was at ${pair(previous)} and is at ${pair(current)}. The nudge is ${pair(nudge)}.`,
  mistakes: [
    {
      at: (flight) => advance(onwards({ ...flight, nudge: ZERO })[3], flight.nudge, 3),
      message:
        'You copied the first move every time. Each step copies the move just made, nudge and all, so the nudges pile up.',
    },
    {
      at: (flight) => onwards(flight)[2],
      message:
        'That is where it is after two steps. The move that is drawn isn’t one of the three.',
    },
  ],
  hints: [
    'Count the last move in squares, sideways and up. Add the nudge, and you have the next move.',
    'Now that new move is the one to copy. Add the nudge to it, and then do so once more.',
  ],
  working: movesOf,
});
