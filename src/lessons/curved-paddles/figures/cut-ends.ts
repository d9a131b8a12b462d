import { DT } from '../../../games/pong/court.ts';
import { arcPaddleOutline } from '../../../games/pong/paddle-picture.ts';
import {
  arrow,
  circle,
  defineFigure,
  ghost,
  label,
  line,
  range,
  spot,
  toggle,
  type Drawing,
} from '../../../kit/index.ts';
import { bounceOffFaceOnly, normalOfWholeCircle } from '../../../physics/flawed/arc-bounce.ts';
import { arcCenter, arcClearance } from '../../../physics/geometry/arc.ts';
import { advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast } from '../../../physics/motion/ball.ts';
import { GUIDE, PADDLE, SEE_THROUGH } from '../bench.ts';
import { ballRecord, flightPicture, fly, hitsOn, launch } from '../flight.ts';

const paddle = { ...PADDLE, height: 70, arcRadius: 150, endWidth: 48 };
const [RADIUS, START_Y] = [7, 88];

/** The way that the surface really faces, beside the normal that the code used. */
function facing(at: Vec2): Drawing {
  const tip = advance(at, arcClearance(at, paddle).normal, 26);
  return [
    arrow(at, tip, { role: 'normal', width: 2, dash: 'dashed' }),
    label(tip, 'the end’s $n$', { role: 'normal', side: 'left', readout: true }),
  ];
}

export default defineFigure({
  title: 'A ball drops on a cut end',
  view: { x: -195, y: -46, width: 300, height: 150, yUp: true },
  narrow: { x: -100, y: -46, width: 170, height: 150 },
  params: {
    from: range(-28, { label: 'Throw from', role: 'ball', min: -34, max: 20, step: 1 }),
    fix: toggle(false, { label: 'Ends have normals', role: 'normal' }),
  },
  handles: { from: { at: ({ from }) => vec(from, START_Y), from: ({ x }) => x } },
  cases: { fixed: { params: { fix: true }, play: true } },
  simulation: {
    dt: DT,
    steps: 100,
    opening: 100,
    init: ({ from }) => launch(vec(from, START_Y), vec(-12, -48), RADIUS),
    step(flight, { fix }) {
      if (fix) return fly(flight, hitsOn(paddle));
      const moved = coast(flight.ball, DT);
      flight.ball = bounceOffFaceOnly(moved, paddle);
      if (flight.ball !== moved) flight.turns.push(moved.position);
    },
  },
  measure: (_params, { ball }) => ({ sunk: arcClearance(ball.position, paddle).gap < RADIUS / 2 }),
  draw({ fix, state }) {
    const turn = state.turns.at(1);
    const normal =
      turn &&
      (fix
        ? arcClearance(turn, paddle).normal
        : normalOfWholeCircle({ ...state.ball, position: turn }, paddle));
    return [
      circle(arcCenter(paddle), paddle.arcRadius, GUIDE),
      arcPaddleOutline(paddle, SEE_THROUGH),
      !fix && turn && line(arcCenter(paddle), turn, { ...GUIDE, role: 'normal', term: 'n' }),
      spot(arcCenter(paddle), { role: 'surface', size: 4 }),
      label(arcCenter(paddle), 'the circle’s centre', { role: 'surface', side: 'below', gap: 10 }),
      ghost(state.turns[0], RADIUS),
      !fix && turn && facing(turn),
      turn &&
        normal && [
          ghost(turn, RADIUS),
          arrow(turn, advance(turn, normal, 32), { role: 'normal', term: 'n' }),
          label(advance(turn, normal, 32), fix ? '$n$' : 'the circle’s $n$', {
            role: 'normal',
            term: 'n',
            side: fix ? 'right' : normal,
          }),
        ],
      flightPicture(state),
    ];
  },
  record: ({ state }) => ballRecord(state.ball),
  describe: ({ sunk, fix }) =>
    `A ball is thrown down at the paddle, and bounces by ${fix ? 'the true normal' : 'the circle’s normal'}. It is ${sunk ? 'inside' : 'outside'} the paddle.`,
});
