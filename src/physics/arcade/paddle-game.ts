import { bounceOffWalls, type Bounds } from '../collision/walls.ts';
import { clamp } from '../math/scalar.ts';
import { coast, type Ball } from '../motion/ball.ts';
import {
  flipVertically,
  hitsPaddle,
  type Paddle,
} from './paddle-checks.ts';

export interface PaddleGame {
  readonly court: Bounds;
  readonly ball: Ball;
  readonly paddle: Paddle;
  readonly score: number;
  readonly over: boolean;
}

/** The game `dt` later, if the player slides the paddle by `slide`. */
export function stepPaddleGame(
  game: PaddleGame,
  slide: number,
  dt: number,
): PaddleGame {
  if (game.over) return game;
  const { width, height } = game.court;
  const x = clamp(game.paddle.x + slide, 0, width - game.paddle.width);
  const paddle = { ...game.paddle, x };

  let ball = coast(game.ball, dt);
  ball = bounceOffWalls(ball, { width, height: Infinity });
  const hit = hitsPaddle(ball, paddle);
  if (hit) ball = flipVertically(ball);

  const score = game.score + (hit ? 1 : 0);
  const over = ball.position.y - ball.radius > height;
  return { ...game, ball, paddle, score, over };
}
