import { numberExercise } from '../../../exercises/types.ts';
import {
  bottomHasReached,
  topHasNotPassed,
  type Paddle,
} from '../../../physics/arcade/paddle-checks.ts';
import { randomInteger } from '../../../physics/math/random.ts';
import { vec } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';

interface Drop {
  readonly ball: Ball;
  readonly paddle: Paddle;
}

function firstFrame(ball: Ball, passes: (ball: Ball) => boolean): number {
  let frame = 0;
  while (!passes(coast(ball, frame))) frame++;
  return frame;
}

function lastFrame({ ball, paddle }: Drop): number {
  return firstFrame(ball, (moved) => !topHasNotPassed(moved, paddle)) - 1;
}

export default numberExercise<Drop>({
  title: 'The last chance',
  generate: (random) => ({
    ball: {
      position: vec(0, 10 * randomInteger(random, 14, 18)),
      velocity: vec(0, randomInteger(random, 3, 6)),
      radius: randomInteger(random, 7, 12),
    },
    paddle: { x: 0, y: 10 * randomInteger(random, 20, 24), width: 80, height: 15 },
  }),
  prompt: ({ ball, paddle }) =>
    `On frame 0, a ball of radius ${ball.radius} has its centre at $y = ${ball.position.y}$. It falls ${ball.velocity.y} pixels a frame, with $y$ growing downwards. A paddle ${paddle.height} thick, with its top line at $y = ${paddle.y}$, is racing over from the side. What is the number of the last frame on which it can still make the save?`,
  answer: lastFrame,
  tolerance: 0,
  mistakes: [
    {
      value: ({ ball, paddle }) => firstFrame(ball, (moved) => bottomHasReached(moved, paddle)),
      message:
        'That is the first chance, when the ball’s bottom reaches the line. It can still be saved until its top has passed.',
    },
    {
      value: ({ ball, paddle }) => lastFrame({ ball: { ...ball, radius: 0 }, paddle }),
      message:
        'That is the last frame before its centre passes the line. Check 3 asks about its top, which is one radius higher.',
    },
    {
      value: (drop) => lastFrame(drop) + 1,
      message: 'One frame too late: by then its top has just passed the line. Round down.',
    },
    {
      value: ({ ball, paddle }) =>
        lastFrame({ ball, paddle: { ...paddle, y: paddle.y + paddle.height } }),
      message:
        'You measured to the paddle’s underside. None of the five checks uses its thickness.',
    },
  ],
  hints: [
    'Which check is the one that says “too late”?',
    'Check 3 passes until the centre is more than one radius below the top line. How many whole steps fit before that?',
  ],
  working(drop) {
    const { position, velocity, radius } = drop.ball;
    const [lowest, last] = [drop.paddle.y + radius, lastFrame(drop)];
    return [
      `Check 3 passes while the centre’s $y$ is at most $${drop.paddle.y} + ${radius} = ${lowest}$, which is ${lowest - position.y} below the start.`,
      `Steps of ${velocity.y} fit into that ${last} whole times. On frame ${last} the centre is at ${coast(drop.ball, last).position.y}, and on the next it is at ${coast(drop.ball, last + 1).position.y}: too low.`,
    ];
  },
});
