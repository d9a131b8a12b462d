import {
  count,
  defineFigure,
  dimension,
  ghost,
  label,
  num,
  paddle as drawPaddle,
  panel,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { bounceOffPaddle, type Paddle } from '../../../physics/arcade/paddle-checks.ts';
import { foldOffPaddle } from '../../../physics/flawed/paddle-slips.ts';
import { add, vec } from '../../../physics/math/vector.ts';
import { coast } from '../../../physics/motion/ball.ts';
import { drawFlight, fly, FRAME_BY_FRAME } from '../flight.ts';
import { LATE_SAVE } from '../numbers.ts';
import { PADDLE, RADIUS, topLine } from '../scene.ts';

const { start, touchFrame, latest } = LATE_SAVE;
const STEPS = 19;
const VIEWS = {
  view: { x: 148, y: 46, width: 116, height: 102 },
  narrow: { x: 135, y: 50, width: 146, height: 94 },
};

/** It slides in from the right, gets its end under the ball at `saveFrame`, and stops soon after. */
function paddleAt(frame: number, saveFrame: number): Paddle {
  const x = coast(start, saveFrame).position.x - 1 + 4 * Math.max(saveFrame - frame, -4);
  return { ...PADDLE, x, width: 56 };
}

export default defineFigure({
  title: 'A late save, with and without correction',
  panels: {
    corrected: { ...VIEWS, title: 'Position corrected' },
    untouched: { ...VIEWS, title: 'Position left alone' },
  },
  params: {
    late: range(latest, {
      label: 'Paddle is late by',
      role: 'surface',
      min: 0,
      max: latest,
      step: 1,
      format: (frames) => count(frames, 'frame'),
    }),
  },
  cases: {
    prompt: { params: { late: 0 }, step: 0, play: true },
    late: { params: { late: latest }, step: touchFrame + latest },
  },
  simulation: { ...FRAME_BY_FRAME, dt: 1 / 10, steps: STEPS, opening: touchFrame + latest },
  measure({ late }) {
    const saveFrame = touchFrame + late;
    const [corrected, untouched] = [foldOffPaddle, bounceOffPaddle].map((bounce) =>
      fly(start, STEPS, (ball, frame) => bounce(ball, paddleAt(frame, saveFrame))),
    );
    const [from, to] = [corrected[saveFrame].tested.position, corrected[saveFrame].ball.position];
    return { saveFrame, corrected, untouched, from, to, jump: from.y - to.y };
  },
  record: ({ corrected, untouched, state: { frame } }) => ({
    'x (px)': untouched[frame].ball.position.x,
    'y, corrected (px)': corrected[frame].ball.position.y,
    'y, left alone (px)': untouched[frame].ball.position.y,
  }),
  draw({ saveFrame, corrected, untouched, from, to, jump, state: { frame } }) {
    const ground: Drawing = [
      topLine(PADDLE),
      drawPaddle(paddleAt(frame, saveFrame), { term: 'paddle' }),
    ];
    const aside = vec(RADIUS + 8, 0);
    return [
      panel('corrected', [
        ground,
        jump > 0 &&
          frame >= saveFrame && [
            ghost(from, RADIUS, { role: 'ball', width: 1.5 }),
            dimension(add(from, aside), add(to, aside), { role: 'ink', term: 'jump' }),
            label(add(to, vec(aside.x, jump / 3)), `moved ${num(jump)}`, {
              side: 'right',
              term: 'jump',
              readout: true,
            }),
          ],
        drawFlight(corrected, frame),
      ]),
      panel('untouched', [ground, drawFlight(untouched, frame)]),
    ];
  },
  describe: ({ late, jump }) =>
    `The paddle arrives ${count(late, 'frame')} late. Correction moves the ball up by ${num(jump)} pixels at once. Without it, the ball turns round where it is.`,
});
