import { describe, expect, test } from 'vitest';
import type { Ball } from '../../../src/physics/index.ts';
import { hostGame, seededRandom, type HostedGame, type Input } from '../../support/game-host.ts';

type Device = 'keys' | 'pointer';

/** Plays to the end, moving the paddle's middle towards wherever `aim` says. */
function playOut(
  game: HostedGame,
  axis: 'x' | 'y',
  device: Device,
  aim: (ball: Ball) => number,
): void {
  const middle = axis === 'x' ? 'paddle.x + paddle.width / 2' : 'you.y';
  const look = game.read<() => [string, Ball, number]>(`() => [state, ball, ${middle}]`);
  const [less, more] = axis === 'x' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
  for (let step = 0; step < 60 * 600; step++) {
    const [state, ball, at] = look();
    if (state === 'over') return;
    const { x, y } = ball.position;
    if (!(axis === 'x' ? x >= 8 && x <= 472 && y >= 8 : y > 12 && y < 396))
      throw new Error(`The ball is out of the court, at ${x}, ${y}`);
    const target = aim(ball);
    const steer = Math.abs(target - at) < 5 ? [] : [target < at ? less : more];
    const input: Input =
      device === 'keys'
        ? { keys: state === 'serving' ? ['Space'] : steer }
        : { fingers: [{ x: 200, y: 200, [axis]: target }] };
    game.play(state === 'serving' && step % 2 === 0 ? {} : input);
  }
  throw new Error('The game never ends');
}

function replay(game: HostedGame, device: Device): void {
  game.play();
  game.play(device === 'keys' ? { keys: ['Enter'] } : { fingers: [{ x: 200, y: 200 }] });
  expect(game.read('state')).toBe('serving');
}

describe.each(['keys', 'pointer'] as const)('by %s', (device) => {
  test('Breakout is cleared by following the ball', () => {
    const game = hostGame('breakout');
    // Always hitting with the same spot could send the ball round one empty path for ever.
    const random = seededRandom(1);
    playOut(
      game,
      'x',
      device,
      ({ position, velocity }) => position.x + velocity.x / 30 + 50 * (random() - 0.5),
    );
    expect(game.words()).toContain('Cleared!');
    expect(game.read('score - 100 * ballsLeft')).toBe(1200);
    replay(game, device);
    expect(game.read('[score, bricks.length]')).toEqual([0, 40]);
  });

  test('Breakout is lost by dodging it', () => {
    const game = hostGame('breakout');
    playOut(game, 'x', device, ({ position }) => (position.x < 240 ? 430 : 50));
    expect(game.words()).toContain('Game over');
  });

  test('Pong is won by hitting off centre, though the computer returns some', () => {
    const game = hostGame('pong');
    game.read('var returns = 0; beep = (hertz) => (returns += hertz === 330)');
    playOut(game, 'y', device, ({ position, velocity }) => position.y + velocity.y / 30 - 18);
    expect(game.words()).toContain('You win!');
    expect(game.read('returns')).toBeGreaterThan(2);
    replay(game, device);
    expect(game.read('you.score')).toBe(0);
  });

  test('Pong is lost from a corner', () => {
    const game = hostGame('pong');
    playOut(game, 'y', device, () => 0);
    expect(game.words()).toContain('The computer wins');
  });
});
