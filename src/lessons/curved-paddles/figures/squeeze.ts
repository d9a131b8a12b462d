import { DT } from '../../../games/pong/court.ts';
import { arcPaddlePicture } from '../../../games/pong/paddle-picture.ts';
import { arrow, defineFigure, ghost, label, range, toggle, wall } from '../../../kit/index.ts';
import { slideArcPaddle } from '../../../physics/arcade/slide-arc.ts';
import { shoveOutOfArc } from '../../../physics/flawed/arc-bounce.ts';
import { add, vec } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { PADDLE } from '../bench.ts';
import { ballRecord, flightPicture, fly, hitsOn, launch } from '../flight.ts';

const [WALL, RADIUS, PADDLE_SPEED] = [80, 10, 60];

const inWall = ({ position }: Ball): boolean => position.y + RADIUS > WALL;

export default defineFigure({
  title: 'A ball caught between a paddle and a wall',
  view: { x: -175, y: -28, width: 330, height: 140 },
  narrow: { x: -115, y: -28, width: 190, height: 140 },
  params: {
    speed: range(45, { label: 'Ball speed', role: 'velocity', min: 15, max: 60, step: 1 }),
    fix: toggle(false, { label: 'Paddle gives way', role: 'surface' }),
  },
  cases: { fixed: { params: { speed: 45, fix: true }, play: true } },
  simulation: {
    dt: DT,
    steps: 130,
    opening: 130,
    init: ({ speed }) => ({
      ...launch(vec(36, WALL - RADIUS - 2), vec(-speed, 0), RADIUS),
      paddle: { ...PADDLE, position: vec(0, -60), height: 70, endWidth: 40 },
    }),
    step(state, { fix }) {
      const move = PADDLE_SPEED * DT;
      if (fix) state.paddle = slideArcPaddle(state.paddle, move, state.ball, WALL);
      else {
        const y = Math.min(state.paddle.position.y + move, WALL - state.paddle.height / 2);
        state.paddle = { ...state.paddle, position: vec(0, y) };
        const shoved = shoveOutOfArc(state.ball, state.paddle);
        if (shoved.position.y !== state.ball.position.y) state.turns.push(state.ball.position);
        state.ball = shoved;
      }
      fly(state, hitsOn(state.paddle));
    },
  },
  draw: ({ state }) => [
    wall(vec(-175, WALL), vec(155, WALL), vec(0, 1), 32),
    arcPaddlePicture(state.paddle),
    arrow(add(state.paddle.position, vec(-24, -22)), add(state.paddle.position, vec(-24, 4)), {
      role: 'panel',
    }),
    ghost(state.turns[0], RADIUS),
    flightPicture(state),
    label(state.turns[0], 'start', { role: 'muted', gap: 32 }),
    inWall(state.ball) && [
      arrow(vec(state.turns[1].x, WALL - 4), vec(state.turns[1].x, WALL + 18), { role: 'normal' }),
      label(vec(state.turns[1].x, WALL + 12), 'pushed', { role: 'normal', side: 'right', gap: 10 }),
      label(state.ball.position, 'in the wall', {
        role: 'ball',
        side: 'below',
        gap: 32,
        bold: true,
        readout: true,
      }),
    ],
  ],
  record: ({ state }) => ({ ...ballRecord(state.ball), 'paddle y (px)': state.paddle.position.y }),
  describe: ({ state: { ball } }) =>
    `A paddle comes down as a ball skims the wall. The ball is ${inWall(ball) ? 'in' : 'clear of'} the wall.`,
});
