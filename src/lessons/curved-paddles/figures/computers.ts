import { choice, defineFigure, NO_INPUT } from '../../../kit/index.ts';
import { DT, KINDS } from '../../../games/pong/court.ts';
import { matchRecord, newMatch, stepMatch } from '../../../games/pong/match.ts';
import { mathsOverlay } from '../../../games/pong/overlay.ts';
import { matchPicture } from '../../../games/pong/picture.ts';
import { SETTINGS, type Settings } from '../../../games/pong/settings.ts';

function settingsFor({ first, second }: Pick<Settings, 'first' | 'second'>): Settings {
  const { maxAngle, arcRadius } = SETTINGS;
  return {
    players: 'none',
    strength: 'keen',
    first,
    second,
    maxAngle: maxAngle.value,
    arcRadius: arcRadius.value,
    limit: true,
    quicken: true,
  };
}

export default defineFigure({
  title: 'Two computer players',
  view: { x: -480, y: -264, width: 960, height: 528 },
  narrow: { x: -372, y: -264, width: 744, height: 528 },
  params: {
    first: SETTINGS.first,
    second: choice('angled', { label: SETTINGS.second.label, role: 'surface', options: KINDS }),
  },
  simulation: {
    dt: DT,
    opening: 170,
    autoplay: true,
    init: (kinds, seed) => newMatch(settingsFor(kinds), seed),
    step: (match, kinds) => stepMatch(match, settingsFor(kinds), NO_INPUT),
  },
  draw: ({ state }, { calm, pixel }) => [
    matchPicture(state, calm, pixel),
    mathsOverlay(state.rally),
  ],
  record: ({ state }) => matchRecord(state),
  describe: ({ first, second, state: { points } }) =>
    `Points so far: ${points[0]} to the ${first} paddle on the left, and ${points[1]} to the ${second} one on the right.`,
});
