import { problem } from '../../exercises/types.ts';
import {
  arrow,
  circle,
  grid,
  label,
  num,
  pair,
  polyline,
  spot,
  type Drawing,
} from '../../kit/index.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { add, advance, vec, type Vec2 } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';
import clipTheEnd from './exercises/clip-the-end.ts';
import howOften from './exercises/how-often.ts';
import { solid } from './figures/film.ts';
import { sweepAmong } from './setting.ts';

const PAPER = { x: -1.5, y: -1.5, width: 19, height: 11 };
const upright = (x: number): Record<'a' | 'b', Vec2> => ({ a: vec(x, 0), b: vec(x, 9) });
const outline = (at: Vec2): Drawing => circle(at, 1, { dash: 'dashed', width: 1.5 });

function drawShot({ position, velocity }: Ball): Drawing {
  return [
    circle(position, 1, { fill: 0.12 }),
    spot(position, { size: 3 }),
    arrow(position, add(position, velocity), { width: 1.5 }),
  ];
}

const frames = problem({
  generate(random) {
    const [x, step, wall] = randomItem(random, [
      [1, 4, 7],
      [2, 4, 8],
      [1, 4, 11],
      [2, 4, 12],
      [1, 5, 8],
      [1, 5, 9],
      [1, 5, 13],
    ]);
    const position = vec(x, randomInteger(random, 2, 4));
    return { shot: { position, velocity: vec(step, 1), radius: 1 }, wall };
  },
  prompt: ({ shot, wall }) =>
    `A ball of radius 1 is at $${pair(shot.position)}$, and moves by $${pair(shot.velocity)}$ a frame. A thin wall stands at $x = ${wall}$. Draw the ball in the next three frames of a game that moves, then looks. Why is there no bounce?`,
  working: ({ shot, wall }) => [
    `The centre is at ${[1, 2, 3].map((frame) => `$${pair(coast(shot, frame).position)}$`).join(', ')}.`,
    `It touches only when $x$ is from ${wall - 1} to ${wall + 1}, and no frame finds it there.`,
  ],
  sketch: {
    view: PAPER,
    draw: ({ shot, wall }) => [grid(1, { axes: true }), solid(upright(wall)), drawShot(shot)],
    solved: ({ shot }) => [1, 2, 3].map((frame) => outline(coast(shot, frame).position)),
  },
});

const flatSide = problem({
  generate(random) {
    const position = vec(randomInteger(random, 2, 4), randomInteger(random, 2, 3));
    const wall = position.x + 1 + randomItem(random, [4, 6, 8]);
    const shot = { position, velocity: vec(10, 5), radius: 1 };
    return { shot, wall, bounce: sweepAmong(shot, 1, [upright(wall)]).bounces[0] };
  },
  prompt: ({ shot, wall }) =>
    `A ball of radius 1 starts at $${pair(shot.position)}$ with motion $${pair(shot.velocity)}$. A thin wall stands at $x = ${wall}$. Find the time of impact $t$, and draw the ball at that moment.`,
  answer: ({ bounce }) => bounce.hit.t,
  working: ({ shot, wall, bounce }) => [
    `$h = ${wall - shot.position.x}$ and $R = 1$. Only motion towards the wall counts, so the closing distance is ${shot.velocity.x}.`,
    `$t = (${wall - shot.position.x} − 1) ÷ ${shot.velocity.x} = ${num(bounce.hit.t)}$, with the centre at $${pair(bounce.ball.position)}$.`,
  ],
  sketch: {
    view: PAPER,
    draw: ({ shot, wall }) => [grid(1, { axes: true }), solid(upright(wall)), drawShot(shot)],
    solved: ({ bounce }) => outline(bounce.ball.position),
  },
});

const CORRIDOR = [upright(2), upright(8)];

const corridor = problem({
  generate(random) {
    const shot = {
      position: vec(randomInteger(random, 4, 6), randomInteger(random, 1, 3)),
      velocity: vec(8, 4),
      radius: 1,
    };
    return { shot, ...sweepAmong(shot, 1, CORRIDOR) };
  },
  prompt: ({ shot }) =>
    `Thin walls stand at $x = 2$ and $x = 8$. A ball of radius 1 starts at $${pair(shot.position)}$ with motion $${pair(shot.velocity)}$, and loses no speed. Draw its centre’s path for this step. Where does it end? What would go wrong if the game swept only once?`,
  working: ({ shot, ball, bounces: [first, second] }) => [
    `It turns at $${pair(first.ball.position)}$, when $t = ${num(first.hit.t, 3)}$, and again at $${pair(second.ball.position)}$. It ends at $${pair(ball.position)}$.`,
    `With one sweep it would fly on to $${pair(advance(first.ball.position, vec(-shot.velocity.x, shot.velocity.y), 1 - first.hit.t))}$, in or beyond the left wall.`,
  ],
  sketch: {
    view: PAPER,
    draw: ({ shot }) => [
      grid(1, { axes: true }),
      CORRIDOR.map(solid),
      drawShot(shot),
      label(add(shot.position, shot.velocity), '$p + m$', { side: 'right' }),
    ],
    solved: ({ shot, ball, bounces }) => [
      polyline([shot.position, ...bounces.map((bounce) => bounce.ball.position), ball.position], {
        width: 3,
      }),
      outline(ball.position),
    ],
  },
});

export const worksheet = [frames, howOften, flatSide, clipTheEnd, corridor];
