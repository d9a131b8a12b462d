import { problem } from '../../exercises/types.ts';
import {
  circle,
  grid,
  label,
  num,
  pair,
  polyline,
  rectangle,
  spot,
  type Drawing,
} from '../../kit/index.ts';
import type { Paddle } from '../../physics/arcade/paddle-checks.ts';
import { bounceOnChecks } from '../../physics/flawed/paddle-slips.ts';
import { randomInteger, randomItem, shuffled, type Random } from '../../physics/math/random.ts';
import { vec } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import lastChance from './exercises/last-chance.ts';
import { fly } from './flight.ts';
import { CHECKS, describeLamps } from './lamps.ts';
import { ballAt, hitZone, RADIUS } from './scene.ts';

const PAPER = { x: -12, y: -10, width: 142, height: 96 };
const ZONE = { dash: 'dashed', width: 1.5, fill: 0.1 } as const;
const LETTERS = 'ABCD';

function anyPaddle(random: Random): Paddle {
  return {
    x: 10 * randomInteger(random, 4, 5),
    y: 10 * randomInteger(random, 4, 5),
    width: 50,
    height: 5,
  };
}

function drawPaper(paddle: Paddle): Drawing {
  return [grid(10, { axes: true }), rectangle(paddle, { fill: 0.45, width: 1.5 })];
}

const placeOf = ({ x, y, width }: Paddle): string =>
  `A paddle’s top runs from $${pair(vec(x, y))}$ to $${pair(vec(x + width, y))}$`;

const zone = problem({
  generate: anyPaddle,
  prompt: (paddle) =>
    `${placeOf(paddle)}, with $y$ down. Shade the hit zone for a ball of radius ${RADIUS}, and write beside each edge the number of the check that makes it.`,
  working(paddle) {
    const { x, y, width, height } = hitZone(paddle);
    return [
      `It runs from $y = ${y}$ (check 2) to $y = ${y + height}$ (check 3), and from $x = ${x}$ (check 4) to $x = ${x + width}$ (check 5).`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: drawPaper,
    solved(paddle) {
      const { x, y, width, height } = hitZone(paddle);
      return [
        rectangle(hitZone(paddle), ZONE),
        label(vec(x + width / 2, y), '2'),
        label(vec(x + width / 2, y + height), '3', { side: 'below' }),
        label(vec(x, paddle.y), '4', { side: 'left' }),
        label(vec(x + width, paddle.y), '5', { side: 'right' }),
      ];
    },
  },
});

const verdicts = problem({
  generate(random) {
    const paddle = anyPaddle(random);
    const near = (across: number, down: number, fall = 4): Ball =>
      ballAt(vec(paddle.x + across, paddle.y + down), vec(0, fall));
    const balls = [
      near(randomInteger(random, 5, 45), randomItem(random, [-10, 7, 10])),
      near(randomItem(random, [-4, 53]), randomInteger(random, -5, 5)),
      near(randomInteger(random, 5, 45), randomItem(random, [-12, 13])),
      near(randomInteger(random, 5, 45), randomInteger(random, -8, 8), -4),
    ];
    return { paddle, balls: shuffled(random, balls) };
  },
  prompt: ({ paddle, balls }) =>
    `${placeOf(paddle)}. Which of these balls, all of radius ${RADIUS}, is a hit? Which check does each of the others fail? ${balls
      .map(
        ({ position, velocity }, index) =>
          `${LETTERS[index]} is centred on $${pair(position)}$ and ${velocity.y > 0 ? 'falling' : 'rising'}.`,
      )
      .join(' ')}`,
  working: ({ paddle, balls }) => [
    balls
      .map((ball, index) => describeLamps(ball, paddle).replace('The ball', LETTERS[index]))
      .join(' '),
  ],
});

const rattle = problem({
  generate(random) {
    const paddle = anyPaddle(random);
    const start = ballAt(
      vec(paddle.x - randomItem(random, [20, 25]), paddle.y - randomItem(random, [5, 10])),
      vec(10, 5),
    );
    const checks = CHECKS.filter(({ name }) => name !== 'down').map(({ passes }) => passes);
    return { paddle, start, frames: fly(start, 9, (ball) => bounceOnChecks(ball, paddle, checks)) };
  },
  prompt: ({ start }) =>
    `This paddle has lost check 1, “moving down”. A ball of radius ${RADIUS} starts at $${pair(start.position)}$ and moves by $${pair(start.velocity)}$ each frame. Plot its centre for nine more frames: move, then test, and remember that ties are hits. How many times does it flip, and is it saved?`,
  working({ frames }) {
    const flips = frames.filter(({ bounced }) => bounced);
    return [
      `It enters the zone at $${pair(flips[0].ball.position)}$, and flips on every frame until it passes the right end: ${flips.length} times.`,
      flips.length % 2
        ? 'That is odd, so it leaves upwards, saved by luck.'
        : 'That is even, so it is falling when it leaves, and is lost.',
    ];
  },
  sketch: {
    view: PAPER,
    draw: ({ paddle, start }) => [
      drawPaper(paddle),
      circle(start.position, RADIUS, { width: 1.5 }),
      spot(start.position, { size: 3 }),
    ],
    solved: ({ paddle, frames }) => [
      rectangle(hitZone(paddle), ZONE),
      polyline(
        frames.map(({ ball }) => ball.position),
        { width: 1.5 },
      ),
      frames.map(({ ball }) => spot(ball.position, { size: 3 })),
    ],
  },
});

const smallestBall = problem({
  generate: (random) => ({ speed: 120 * randomInteger(random, 6, 14) }),
  prompt: ({ speed }) =>
    `Your game takes 60 steps a second, and its ball falls at up to ${speed} pixels a second. What is the smallest radius at which it can never step over the hit zone? What if you took only 30 steps a second? Would a paddle twice as thick help?`,
  working: ({ speed }) => [
    `A step is $${speed} ÷ 60 = ${num(speed / 60)}$ pixels. The zone is $2r$ tall, so $r$ must be at least ${num(speed / 120)}.`,
    `At 30 steps a second each is twice as long, so $r$ must be at least ${num(speed / 60)}. A thicker paddle changes nothing: no check uses its height.`,
  ],
});

export const worksheet = [zone, verdicts, rattle, lastChance, smallestBall];
