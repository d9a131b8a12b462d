import { count, defineFigure, local, toggle, type Banner } from '../../kit/index.ts';
import { ZERO } from '../../physics/math/vector.ts';
import { DT, SIDES } from './court.ts';
import { matchRecord, newMatch, stepMatch, winnerOf, WINNING_SCORE, type Match } from './match.ts';
import { mathsOverlay } from './overlay.ts';
import { KEYS } from './people.ts';
import { matchPicture } from './picture.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { soundsOf } from './sounds.ts';

const NAMES = {
  none: ['Computer 1', 'Computer 2'],
  one: ['You', 'Computer'],
  two: ['Player 1', 'Player 2'],
};
const INVITATIONS = {
  none: 'Sit back and watch.',
  one: 'Use the mouse, a finger or the arrows.',
  two: 'Take a finger each, or W and S against the arrow keys.',
};

function bannerOf(match: Match, players: Settings['players']): Banner | null {
  if (!match.started)
    return {
      title: 'Pong',
      text: `First to ${WINNING_SCORE}. ${INVITATIONS[players]}`,
      // A restart draws a new seed, so the first game differs from one visit to the next.
      buttons: [{ label: 'Start', action: 'restart' }],
    };
  const winner = winnerOf(match);
  if (winner === undefined) return null;
  const name = NAMES[players][winner];
  return {
    title: name === 'You' ? 'You win' : `${name} wins`,
    text: `${match.points[winner]}–${match.points[1 - winner]}. The longest rally had ${count(match.longestRally, 'return')}.`,
    buttons: [{ label: 'Play again', action: 'restart' }],
  };
}

export default defineFigure({
  title: 'Pong',
  view: { x: -410, y: -264, width: 820, height: 528 },
  narrow: { x: -260, y: -370, width: 520, height: 740 },
  params: {
    maths: toggle(false, { label: 'Show the maths', role: 'measure', effect: 'view' }),
    ...SETTINGS,
  },
  without: ({ players, first, second }) => [
    players === 'two' && 'strength',
    ![first, second].includes('angled') && 'maxAngle',
    ![first, second].includes('curved') && 'arcRadius',
  ],
  simulation: {
    dt: DT,
    pointer: true,
    init: (settings, seed) => newMatch(settings, seed),
    step(match, settings, input) {
      match.started ||= input.events.some(
        (event) => event.type === 'action' && event.action === 'start',
      );
      if (match.started && winnerOf(match) === undefined) stepMatch(match, settings, input);
    },
    done: (match) => !match.started || winnerOf(match) !== undefined,
  },
  // On a narrow screen the court stands on end, with player 1 at the bottom.
  draw: ({ state, maths }, { calm, narrow, pixel }) =>
    local(
      ZERO,
      1,
      [matchPicture(state, calm, pixel), maths && mathsOverlay(state.rally)],
      narrow ? -Math.PI / 2 : 0,
    ),
  record: ({ state }) => matchRecord(state),
  describe: ({ players, first, second, state: { points, rally } }) =>
    `${SIDES.map((side) => `${NAMES[players][side]}: ${points[side]}`).join('. ')}. The paddles are ${first} and ${second}, and this rally has had ${count(rally.returns, 'return')}.`,
  game: {
    name: 'pong',
    help: 'Move with the mouse, a finger or the arrow keys. With two players, player 1 has W and S (A and D on an upright court), or each puts a finger on their own half. P pauses. Your best is your longest rally.',
    keys: KEYS,
    status: ({ players, state: { points, rally } }) => [
      ...SIDES.map((side) => ({ label: NAMES[players][side], value: String(points[side]) })),
      { label: 'Rally', value: String(rally.returns) },
    ],
    banner: ({ state, players }) => bannerOf(state, players),
    score: ({ state, players }) => (players === 'none' ? null : state.longestRally),
    sounds: ({ state }) => soundsOf(state),
  },
});
