import { defineFigure } from '../../../kit/index.ts';
import { DT } from '../../../games/pong/court.ts';
import { degrees } from '../bench.ts';
import {
  AIM,
  RALLY_STEPS,
  RALLY_VIEW,
  rallyPicture,
  rallyRecord,
  serve,
  slopeOf,
  stepRally,
} from '../rally.ts';

export default defineFigure({
  title: 'A rally between two flat paddles',
  view: RALLY_VIEW,
  params: { aim: AIM },
  cases: { high: { params: { aim: 35 } }, low: { params: { aim: -35 } } },
  simulation: {
    dt: DT,
    steps: RALLY_STEPS,
    opening: RALLY_STEPS,
    init: serve,
    step: (rally, { aim }) => stepRally(rally, aim, false),
  },
  draw: ({ state }) => rallyPicture(state, false),
  readouts: ({ state }) => [{ label: 'angle', value: degrees(slopeOf(state)), role: 'velocity' }],
  record: rallyRecord,
  describe: ({ state }) =>
    `Every leg of the ball’s path is at ${degrees(slopeOf(state))} to the horizontal.`,
});
