import { defineFigure, toggle } from '../../../kit/index.ts';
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
  title: 'The same serve, with paddles that steer',
  view: RALLY_VIEW,
  params: { aim: AIM, steers: toggle(true, { label: 'Paddles steer', role: 'surface' }) },
  simulation: {
    dt: DT,
    steps: RALLY_STEPS,
    opening: RALLY_STEPS,
    init: serve,
    step: (rally, { aim, steers }) => stepRally(rally, aim, steers),
  },
  draw: ({ state, steers }) => rallyPicture(state, steers),
  readouts: ({ state }) => [{ label: 'angle', value: degrees(slopeOf(state)), role: 'velocity' }],
  record: rallyRecord,
  describe: ({ state, steers }) =>
    `The paddles ${steers ? 'steer' : 'reflect'}, and the ball is at ${degrees(slopeOf(state))} to the horizontal.`,
});
