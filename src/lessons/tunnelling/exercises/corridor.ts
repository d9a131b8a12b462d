// A ball in a corridor, whose flat sides are swept by the reader's function.
import { defineFigure, label, pair, polyline, range } from '../../../kit/index.ts';
import { moveBall } from '../../../physics/collision/move.ts';
import { earlier, sweepPeg, sweepSide } from '../../../physics/collision/sweep.ts';
import { distance, vec } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import {
  drawFilm,
  FRAME_BY_FRAME,
  recordFilm,
  shootFrame,
  solid,
  startFilm,
  zone,
} from '../figures/film.ts';
import { RADIUS, REACH, THICKNESS } from '../setting.ts';

const FLOOR = 44;
/** How far up and down the ball travels before it leaves by the open end. */
const JOURNEY = 160;
/** A wrong function may report hit after hit, and every sweep is a trip to the reader's code. */
const MOST_SWEEPS = 3;

// Both run left to right, so the ball meets one on each side.
const walls = [
  { a: vec(-12, 0), b: vec(112, 0), radius: THICKNESS / 2 },
  { a: vec(-12, FLOOR), b: vec(98, FLOOR), radius: THICKNESS / 2 },
];

export default defineFigure({
  title: 'Your ball should stay in its ring, and leave by the open end',
  view: { x: -38, y: -28, width: 204, height: 110 },
  narrow: { x: -20, y: -30, width: 176, height: 114 },
  params: {
    speed: range(22, {
      label: 'Speed up and down',
      role: 'velocity',
      min: 6,
      max: 28,
      step: 1,
      unit: 'px a frame',
    }),
  },
  uses: { sweepSide },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 0.35,
    steps: ({ speed }) => Math.ceil(JOURNEY / speed),
    opening: 8,
    init: ({ speed }) => {
      const position = vec(0, 12);
      const film = startFilm({ position, velocity: vec(0.8 * speed, speed), radius: RADIUS });
      return { ...film, path: [position] };
    },
    step(film, _params, _input, uses) {
      let sweeps = 0;
      const method = (from: Ball, dt: number): Ball => {
        const { ball, bounces } = moveBall(from, dt, ({ position }, motion) =>
          sweeps++ < MOST_SWEEPS
            ? walls
                .flatMap(({ a, b }) => [
                  uses.sweepSide(position, motion, a, b, REACH),
                  sweepPeg(position, motion, b, REACH),
                ])
                .reduce(earlier, null)
            : null,
        );
        film.path.push(...bounces.map((bounce) => bounce.ball.position), ball.position);
        return ball;
      };
      shootFrame(film, method, walls);
    },
    done: ({ ball: { position } }) => position.y < -REACH || position.y > FLOOR + REACH,
  },
  measure: (_, { ball, truth }) => ({ astray: distance(ball.position, truth.position) > 0.5 }),
  draw: ({ astray, state }, { pixel }) => [
    walls.map((wall) => [zone(wall), solid(wall)]),
    polyline(state.path, { role: 'ball', width: 1.25, opacity: 0.6 }),
    drawFilm(state),
    label(state.ball.position, astray ? 'your ball, astray' : 'your ball', {
      role: 'ball',
      side: 'below',
      gap: (1.2 * RADIUS) / pixel + 5,
    }),
  ],
  record: ({ state }) => recordFilm(state),
  describe: ({ state }) =>
    `Your ball is at ${pair(state.ball.position)}, and a real ball would be at ${pair(state.truth.position)}.`,
});
