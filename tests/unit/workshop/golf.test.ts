import { expect, test } from 'vitest';
import { containsPoint, type Vec2 } from '../../../src/physics/index.ts';
import { hostGame, seededRandom, type HostedGame } from '../../support/game-host.ts';

const PLAYERS = {
  keys(game: HostedGame, angle: number, power: number): void {
    const [turn, more] = [angle - game.read('angle'), power - game.read('power')];
    game.play(
      { keys: [turn < 0 ? 'ArrowLeft' : 'ArrowRight'] },
      Math.round(Math.abs(turn) * (60 / 1.3)),
    );
    game.play({ keys: [more < 0 ? 'ArrowDown' : 'ArrowUp'] }, Math.round(Math.abs(more) * 100));
    game.play({ keys: ['Space'] });
  },
  pointer(game: HostedGame, angle: number, power: number): void {
    const [x, y] = [320 - 140 * power * Math.cos(angle), 220 - 140 * power * Math.sin(angle)];
    game.play({ fingers: [{ x: 320, y: 220 }] });
    game.play({ fingers: [{ x, y }] });
    game.play();
  },
};
const NEXT = { keys: { keys: ['Enter'] }, pointer: { fingers: [{ x: 9, y: 9 }] } };

/** For each hole, the places to putt to on the way to the cup. */
const ROUTES = [
  [[330, 120]],
  [[470, 300]],
  [[450, 300]],
  [
    [190, 320],
    [290, 300],
    [380, 120],
    [490, 130],
  ],
];

function rollOut(game: HostedGame): void {
  const look = game.read<() => [string, Vec2[], Vec2]>('() => [state, edge, ball.position]');
  expect(look()[0]).toBe('rolling');
  for (let step = 0; look()[0] === 'rolling'; step++) {
    game.play();
    const [, edge, position] = look();
    if (step > 600 || !containsPoint(edge, position)) throw new Error('The ball is lost');
  }
}

test.each(['keys', 'pointer'] as const)('by %s, every hole can be sunk', (device) => {
  const game = hostGame('golf');
  for (const route of ROUTES) {
    for (let stroke = 0; game.read('state') === 'aiming'; stroke++) {
      const [from, cup] = game.read<Vec2[]>('[ball.position, cup]');
      const [x, y] = route[stroke] ?? [cup.x, cup.y];
      const far = Math.hypot(x - from.x, y - from.y) + (route[stroke] ? 0 : 20);
      PLAYERS[device](game, Math.atan2(y - from.y, x - from.x), Math.sqrt(300 * far) / 620);
      rollOut(game);
    }
    expect(game.read('ball.position === cup')).toBe(true);
    if (route === ROUTES.at(-1)) expect(game.words()).toMatch(/\d+ strokes, par 11/);
    game.play(NEXT[device]);
    game.play();
  }
  expect(game.read('[hole, total, state]')).toEqual([0, 0, 'aiming']);
});

test('the hardest putts stay on the green, and a hole ends after eight', () => {
  const [game, random] = [hostGame('golf'), seededRandom(1)];
  for (const hole of [1, 2]) {
    game.read(`startHole(${hole}); cup = xy(0, 0)`);
    for (let stroke = 0; stroke < 8; stroke++) {
      PLAYERS.pointer(game, 7 * random(), 1);
      rollOut(game);
    }
    expect(game.words()).toContain('Out of strokes');
  }
});
