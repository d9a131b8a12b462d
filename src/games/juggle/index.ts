import { count, defineFigure, num, pair, toggle, type Banner } from '../../kit/index.ts';
import { KEYS } from './controls.ts';
import { drawGame } from './drawing.ts';
import { levelOf } from './levels.ts';
import { isResting, newGame, stepGame } from './rules.ts';
import { soundsOf } from './sounds.ts';
import { DT, LIVES, type Juggle } from './state.ts';

function bannerOf({ phase, level, score }: Juggle): Banner | null {
  if (phase === 'ready')
    return {
      title: 'Juggle',
      text: 'Stretch bands to keep the balloons on the board. Short bands score more.',
      buttons: [{ label: 'Start', action: 'start' }],
    };
  if (phase === 'cleared')
    return {
      title: `Level ${level} cleared`,
      text: `Next: ${levelOf(level + 1).news}`,
      buttons: [{ label: `Play level ${level + 1}`, action: 'start' }],
    };
  if (phase !== 'over') return null;
  return {
    title: 'Gone with the breeze',
    text: `You scored ${count(score, 'point')} and reached level ${level}.`,
    buttons: [{ label: 'Play again', action: 'restart' }],
  };
}

function describeGame({ level, score, lives, balloons, bands, hand }: Juggle): string {
  return [
    `Level ${level}, with ${count(score, 'point')} and ${count(lives, 'life', 'lives')}.`,
    ...balloons.map(
      ({ position, velocity }) =>
        `A balloon at ${pair(position, 1)} is moving by ${pair(velocity, 1)} a second.`,
    ),
    ...bands.map(({ a, b }) => `A band joins ${pair(a)} to ${pair(b)}.`),
    `The cursor is on peg ${pair(hand.cursor)}${hand.anchor ? `, with a band hooked on ${pair(hand.anchor)}` : ''}.`,
  ].join(' ');
}

export default defineFigure({
  title: 'Juggle',
  view: { x: -3.5, y: -0.95, width: 13, height: 7.95 },
  narrow: { x: -0.8, y: -0.85, width: 7.6, height: 8.65 },
  params: { maths: toggle(false, { label: 'Show the maths', role: 'measure', effect: 'view' }) },
  cases: { maths: { params: { maths: true } } },
  simulation: {
    dt: DT,
    pointer: true,
    init: (_params, seed) => newGame(seed),
    step: (game, _params, input) => stepGame(game, input),
    done: isResting,
  },
  draw: ({ state, maths }, context) => drawGame(state, maths, context),
  describe: ({ state }) => describeGame(state),
  record: ({ state: { level, score, lives } }) => ({ level, score, lives }),
  game: {
    name: 'juggle',
    help: 'Drag from peg to peg, or tap one and then another. Keys: arrows move, Space hooks, Escape lets go, P pauses.',
    keys: KEYS,
    status: ({ state: { level, score, lives } }) => [
      { label: 'Level', value: num(level) },
      { label: 'Lives', value: `${lives} of ${LIVES}`, role: 'ball' },
      { label: 'Score', value: num(score), role: 'measure' },
    ],
    banner: ({ state }) => bannerOf(state),
    score: ({ state }) => state.score,
    sounds: ({ state }) => soundsOf(state),
  },
});
