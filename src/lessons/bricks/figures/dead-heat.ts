import { choice, defineFigure, pair, range } from '../../../kit/index.ts';
import type { Box } from '../../../physics/box.ts';
import { sweepBoxes } from '../../../physics/bricks.ts';
import { sweepBoxesInTurn } from '../../../physics/flawed/brick-bounce.ts';
import { moveBall } from '../../../physics/move.ts';
import { vec } from '../../../physics/vector.ts';
import {
  arrive,
  closeUp,
  drawFlight,
  frameByFrame,
  plainBrick,
  velocityReadout,
} from '../close-up.ts';
import { RISING } from '../numbers.ts';

function eitherSideOf(gap: number): Box[] {
  return [-24 - gap / 2, gap / 2].map((x) => ({ x, y: -10, width: 24, height: 10 }));
}

export default defineFigure({
  title: 'Two corners at the same instant',
  view: { x: -50, y: -13, width: 100, height: 50 },
  narrow: { x: -31, y: -13, width: 62, height: 50 },
  params: {
    gap: range(6, { label: 'Gap', role: 'surface', min: 0, max: 9, step: 0.5 }),
    order: choice('left', {
      label: 'Bounce',
      options: { left: 'left first', right: 'right first', together: 'together' },
    }),
  },
  cases: {
    right: { params: { gap: 6, order: 'right' } },
    together: { params: { gap: 6, order: 'together' } },
    closed: { params: { gap: 0, order: 'together' } },
  },
  simulation: {
    ...frameByFrame(6),
    init: ({ gap, order }) =>
      closeUp(
        { ...RISING, position: vec(0, 7) },
        2,
        order === 'right' ? eitherSideOf(gap).reverse() : eitherSideOf(gap),
      ),
    step(state, { order }) {
      const sweep = order === 'together' ? sweepBoxes : sweepBoxesInTurn;
      const moved = moveBall(state.ball, 1, (ball, motion) => sweep(ball, motion, state.bricks));
      arrive(state, moved.ball, moved.bounces);
    },
  },
  draw: ({ state }) => [state.bricks.map(plainBrick), drawFlight(state)],
  readouts: ({ state }) => [
    { label: 'bounces', value: String(state.contacts.length), role: 'normal', term: 'n' },
    velocityReadout(state),
  ],
  describe: ({ gap, state }) =>
    `A ball sent straight up at the middle of a gap ${gap} wide now has velocity ${pair(state.ball.velocity)}.`,
});
