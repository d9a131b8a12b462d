// One throw at a paddle that leaves out some of its checks, with a switch to put each back.
import {
  defineFigure,
  label,
  paddle as drawPaddle,
  range,
  rectangle,
  toggle,
  type Case,
  type Figure,
  type Side,
  type View,
} from '../../kit/index.ts';
import { hitsPaddle } from '../../physics/arcade/paddle-checks.ts';
import { bounceOnChecks } from '../../physics/flawed/paddle-slips.ts';
import { vec } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import { drawFlight, fly, FRAME_BY_FRAME } from './flight.ts';
import { CHECKS, describeLamps, lamps, zoneWithout, type CheckName } from './lamps.ts';
import { PADDLE, recordOf, STAGE, topLine } from './scene.ts';

interface Bug {
  readonly title: string;
  readonly view: View;
  readonly narrow?: View;
  /** For the figure that comes before the hit zone has been explained. */
  readonly hidesZone?: boolean;
  /** Where the verdict is written, clear of the ball's path. */
  readonly verdictSide: Side;
  readonly missing: readonly CheckName[];
  readonly start: Ball;
  readonly steps: number;
  /** The frame at which it goes wrong. */
  readonly opening: number;
  readonly paddleX?: number;
  readonly cases: Readonly<Record<string, Case<Record<CheckName, boolean> & { paddleX: number }>>>;
}

export function missingCheckFigure(bug: Bug): Figure {
  const {
    title,
    view,
    narrow = STAGE.narrow,
    hidesZone,
    verdictSide,
    missing,
    start,
    steps,
    opening,
    paddleX = PADDLE.x,
    cases,
  } = bug;
  const switches = Object.fromEntries(
    CHECKS.map(({ name, caption }, index) => {
      const present = !missing.includes(name);
      const text = `Check ${index + 1}: ${caption}`;
      return [name, toggle(present, { label: text, role: 'measure', term: name, hidden: present })];
    }),
  ) as Record<CheckName, ReturnType<typeof toggle>>;

  return defineFigure({
    title,
    view,
    narrow,
    params: {
      paddleX: range(paddleX, { label: 'Paddle', role: 'surface', min: 84, max: 226, step: 1 }),
      ...switches,
    },
    handles: {
      paddleX: {
        at: (params) => vec(params.paddleX + PADDLE.width / 2, PADDLE.y + PADDLE.height + 9),
        from: ({ x }) => x - PADDLE.width / 2,
      },
    },
    cases,
    simulation: { ...FRAME_BY_FRAME, steps, opening },
    measure(params, { frame }) {
      const paddle = { ...PADDLE, x: params.paddleX };
      const checks = CHECKS.filter(({ name }) => params[name]).map(({ passes }) => passes);
      const frames = fly(start, steps, (ball) => bounceOnChecks(ball, paddle, checks));
      const now = frames[frame];
      const off = CHECKS.map(({ name }) => name).filter((name) => !params[name]);
      return { paddle, frames, now, off, wrong: now.bounced && !hitsPaddle(now.tested, paddle) };
    },
    record: ({ now }) => ({
      ...recordOf(now.ball, 'frame'),
      'bounced (1 or 0)': Number(now.bounced),
    }),
    draw: ({ paddle, frames, now, off, wrong, state }, context) => [
      topLine(paddle),
      // Pale, so that a path through it can be followed.
      drawPaddle(paddle, { term: 'paddle', glass: true }),
      rectangle(
        { x: paddle.x + paddle.width / 2 - 2, y: paddle.y + paddle.height, width: 4, height: 11 },
        { role: 'surface', fill: 0.55, width: 0, term: 'paddle' },
      ),
      !hidesZone &&
        rectangle(zoneWithout(paddle, off), { role: 'measure', fill: 0.1, width: 1, term: 'zone' }),
      drawFlight(frames, state.frame),
      now.bounced &&
        label(now.ball.position, wrong ? 'false hit' : 'hit', {
          role: wrong ? 'normal' : 'measure',
          side: wrong ? verdictSide : 'above',
          gap: (wrong ? 13 : 22) / context.pixel,
          bold: true,
          readout: true,
        }),
      lamps(now.tested, paddle, context, off),
    ],
    describe: ({ paddle, now, wrong, state }) =>
      `Frame ${state.frame}. ${describeLamps(now.tested, paddle)} ` +
      (wrong ? 'It bounces all the same.' : now.bounced ? 'It bounces.' : 'It flies on.'),
  });
}
