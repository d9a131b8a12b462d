import { roundedBox } from '../../../games/bricks/art.ts';
import {
  defineFigure,
  ghost,
  label,
  line,
  num,
  pair,
  polyline,
  range,
  toggle,
} from '../../../kit/index.ts';
import { smashBricks } from '../../../physics/arcade/bricks.ts';
import { flipOnce, touchedBricks } from '../../../physics/flawed/brick-bounce.ts';
import { vec } from '../../../physics/math/vector.ts';
import { coast } from '../../../physics/motion/ball.ts';
import {
  arrive,
  closeUp,
  drawFlight,
  flightRecord,
  frameByFrame,
  normalReadout,
  noteOverlap,
  plainBrick,
  velocityReadout,
} from '../close-up.ts';
import { CORNER_BRICK, FALLING } from '../numbers.ts';

const lane = FALLING.position.x;

export default defineFigure({
  title: 'A bounce off a corner',
  view: { x: -54, y: 61, width: 104, height: 54 },
  narrow: { x: -40, y: 61, width: 62, height: 54 },
  params: {
    lane: range(lane, { label: 'Drop at $x$', role: 'ball', min: -4.5, max: 12, step: 0.1 }),
    fixed: toggle(false, { label: 'Use the true normal', role: 'normal' }),
  },
  cases: {
    worked: { params: { lane, fixed: true } },
    face: { params: { lane: 8, fixed: false } },
    graze: { params: { lane: -4.3, fixed: true } },
  },
  simulation: {
    ...frameByFrame(5),
    init: ({ lane }) =>
      closeUp({ ...FALLING, position: vec(lane, FALLING.position.y) }, 2, [CORNER_BRICK]),
    step(state, { fixed }) {
      if (fixed) {
        const moved = smashBricks(state.ball, 1, [], [CORNER_BRICK]);
        return arrive(state, moved.ball, moved.bounces);
      }
      const moved = coast(state.ball, 1);
      const touched = touchedBricks(moved, state.bricks);
      arrive(state, { ...moved, velocity: flipOnce(moved, touched) });
      for (const brick of touched) noteOverlap(state, brick, vec(0, -1));
    },
  },
  measure({ fixed }, { path, frames }) {
    const real = smashBricks({ ...FALLING, position: path[0] }, frames.length, [], [CORNER_BRICK]);
    const turn = real.bounces.at(0);
    // On or near the face, the two paths are too close to be worth telling apart.
    const differs = !fixed && turn && turn.hit.normal.x < -0.25;
    return { truth: differs ? [turn.ball.position, real.ball.position] : null };
  },
  draw: ({ state, truth }) => [
    roundedBox(CORNER_BRICK, FALLING.radius, {
      role: 'measure',
      width: 1.5,
      fill: 0.07,
      term: 'rounded',
    }),
    plainBrick(CORNER_BRICK),
    truth && [
      line(vec(-FALLING.radius - 4, CORNER_BRICK.y), CORNER_BRICK, {
        role: 'surface',
        width: 3,
        dash: 'dashed',
      }),
      label(vec(-FALLING.radius - 4, CORNER_BRICK.y + 1), 'an invisible ledge', {
        role: 'surface',
        side: vec(-1, 0.6),
        readout: true,
      }),
      polyline(truth, { role: 'measure', dash: 'dashed', width: 1.5 }),
      ghost(truth[1], FALLING.radius, { role: 'measure', width: 1.5 }),
      label(vec(truth[1].x - 2, truth[1].y + FALLING.radius), 'a real ball', {
        role: 'measure',
        side: 'below',
        readout: true,
      }),
    ],
    drawFlight(state),
  ],
  readouts: ({ state }) => [normalReadout(state), velocityReadout(state)],
  record: ({ state }) => flightRecord(state),
  describe: ({ lane, state }) =>
    `A ball dropped at x = ${num(lane)}, above a brick whose corner is at x = 0, now has velocity ${pair(state.ball.velocity)}.`,
});
