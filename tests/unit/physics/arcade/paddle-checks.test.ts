import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bounceOffPaddle, hitsPaddle } from '../../../../src/physics/arcade/paddle-checks.ts';
import { stepPaddleGame } from '../../../../src/physics/arcade/paddle-game.ts';
import { vec } from '../../../../src/physics/math/vector.ts';
import { coast } from '../../../../src/physics/motion/ball.ts';

const paddle = { x: 20, y: 100, width: 40, height: 8 };
const ballAt = (x, y, vx = 0, vy = 4) => ({
  position: vec(x, y),
  velocity: vec(vx, vy),
  radius: 5,
});
const gameWith = (ball) => ({
  court: { width: 100, height: 120 },
  ball,
  paddle,
  score: 0,
  over: false,
});
const whole = (min, max) => fc.integer({ min, max });

test.each([
  [40, 95, 4, true],
  [40, 94.9, 4, false],
  [40, 105, 4, true],
  [40, 105.1, 4, false],
  [20, 100, 4, true],
  [19.9, 100, 4, false],
  [60, 100, 4, true],
  [60.1, 100, 4, false],
  [40, 100, 0, false],
  [40, 100, -4, false],
])('a ball at (%d, %d) falling at %d hits: %s', (x, y, vy, hit) => {
  expect(hitsPaddle(ballAt(x, y, 0, vy), paddle)).toBe(hit);
});

test('a bounce keeps the position, turns a ball in the zone upwards, and happens once', async () => {
  await fc.assert(
    fc.property(whole(10, 70), whole(90, 110), whole(-9, 9), whole(1, 9), (x, y, vx, vy) => {
      const after = bounceOffPaddle(ballAt(x, y, vx, vy), paddle);
      const inZone = Math.abs(x - 40) <= 20 && Math.abs(y - 100) <= 5;
      expect(after).toEqual(ballAt(x, y, vx, inZone ? -vy : vy));
      expect(bounceOffPaddle(after, paddle)).toBe(after);
    }),
  );
});

test('a ball that falls at most 2r in a step is always caught', async () => {
  await fc.assert(
    fc.property(whole(50, 94), whole(1, 10), (y, fall) => {
      let ball = ballAt(40, y, 0, fall);
      for (let step = 0; step < 50; step++) ball = bounceOffPaddle(coast(ball, 1), paddle);
      expect(ball.velocity.y).toBe(-fall);
    }),
  );
});

test('a late save scores once, and leaves the old state alone', () => {
  const start = gameWith(ballAt(70, 103, 0, 1));
  const copy = structuredClone(start);
  let game = stepPaddleGame(start, 15, 1);
  for (let step = 0; step < 20; step++) game = stepPaddleGame(game, 0, 1);
  expect(game).toMatchObject({ score: 1, ball: ballAt(70, 84, 0, -1) });
  expect(start).toEqual(copy);
});

test('the paddle and the ball stay between the walls', () => {
  const game = gameWith(ballAt(6, 6, -4, -4));
  expect(stepPaddleGame(game, -500, 1)).toMatchObject({
    paddle: { x: 0 },
    ball: ballAt(8, 8, 4, 4),
  });
  expect(stepPaddleGame(game, 500, 1).paddle.x).toBe(60);
});

test('there is no floor: the game ends once the whole ball is out, and stays ended', () => {
  const leaving = stepPaddleGame(gameWith(ballAt(80, 121)), 0, 1);
  const gone = stepPaddleGame(leaving, 0, 1);
  expect([leaving.over, gone.over]).toEqual([false, true]);
  expect(stepPaddleGame(gone, 10, 1)).toBe(gone);
});
