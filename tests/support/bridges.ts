// Plays Bridge as a reader would, and holds a winning design for each level.
import { LEVELS } from '../../src/games/bridge/levels.ts';
import { stepGame } from '../../src/games/bridge/rules.ts';
import { newGame } from '../../src/games/bridge/state.ts';
import { NO_INPUT } from '../../src/kit/define/input.ts';

export const send = (state, ...events) => stepGame(state, { ...NO_INPUT, events });
export const act = (state, action) => send(state, { type: 'action', action });
export const at = ([x, y], more) => ({
  x,
  y,
  id: 1,
  down: true,
  touch: false,
  frame: { x: 0.5, y: 0.5 },
  ...more,
});
export const drag = (state, from, to, more) =>
  send(state, { type: 'down', pointer: at(from, more) }, { type: 'up', pointer: at(to, more) });

export function built(level, chains = []) {
  const state = newGame('', '');
  act(state, LEVELS[level].name);
  for (const chain of chains) chain.slice(1).forEach((to, index) => drag(state, chain[index], to));
  return state;
}

export function tested(state) {
  act(state, 'test');
  while (state.phase === 'testing') send(state);
  return state.phase;
}

// A design is chains of places to link one after another.
const run = (from, to, y, stride = 40) =>
  Array.from({ length: (to - from) / stride + 1 }, (_, index) => [from + index * stride, y]);

/** A zigzag between the road and height y, and the chord that joins its points. */
const warren = (from, to, y) => [
  run(from, to, 0, 20).map(([x], index) => [x, index % 2 ? y : 0]),
  run(from + 20, to - 20, y),
];

const chain = (...numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, index) => numbers.slice(2 * index, 2 * index + 2));

const mirrored = (gap, ...chains) => [
  ...chains,
  ...chains.map((places) => places.map(([x, y]) => [gap - x, y])),
];

export const deck = (gap) => run(0, gap, 0);

export const WINNERS = [
  [deck(120), ...mirrored(120, chain(0, 40, 40, 0))],
  [deck(200), ...warren(0, 200, -40)],
  [
    deck(360),
    ...mirrored(360, chain(0, 40, 40, 0), ...warren(40, 160, 40), chain(140, 40, 180, 40, 160, 0)),
  ],
  [
    deck(240),
    ...warren(40, 200, 40),
    ...mirrored(
      240,
      chain(60, 40, 40, 60, 0, 60, 20, 20, 40, 0),
      chain(0, 0, 20, 20, 60, 40),
      chain(20, 20, 40, 60),
    ),
  ],
  [
    deck(280),
    ...warren(40, 240, -40),
    ...mirrored(
      280,
      chain(0, -80, 20, -40, 60, -40),
      chain(0, 0, 20, -40, 40, 0),
      chain(0, -80, 40, -60, 60, -40),
      chain(20, -40, 40, -60),
    ),
  ],
  [deck(680), ...warren(40, 640, 40), ...mirrored(680, chain(0, 40, 40, 0))],
];
