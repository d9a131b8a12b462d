import { describe, expect, test } from 'vitest';
import { STARTERS, type StarterName } from '../../../src/workshop/starters/index.ts';
import { hostGame, type HostedGame } from '../../support/game-host.ts';

const same =
  (expression: string, updates = 0, keys: string[] = []) =>
  (game: HostedGame) => {
    game.play({ keys }, updates);
    return game.read(expression);
  };

/** Sets a scene with `setUp`, plays on, and reads the result. */
const after = (setUp: string, updates: number, expression: string) => (game: HostedGame) => {
  game.read(setUp);
  return same(expression, updates)(game);
};

const PINBALL_AT = (x: number, y: number): string =>
  `world.set('balls', 'ball', { position: xy(${x}, ${y}), velocity: xy(0, 200) });`;

/** For each suggestion: something to measure, what it is before the change, and what it is after. */
const EFFECTS: Record<StarterName, [(game: HostedGame) => unknown, unknown, unknown][]> = {
  blank: [
    [same('ball.position.x', 6, ['ArrowRight']), 350, 380],
    [same('ball.position.x', 10), 320, 330],
    [same('ball.radius', 45, ['ArrowUp']), 20, 30],
  ],
  breakout: [
    [same('bricks.length'), 40, 64],
    [same('bricks.length'), 40, 20],
    [after('smash(bricks[0])', 1, 'Math.round(paddle.width)'), 96, 86],
  ],
  pong: [
    [after('ball.velocity.x = 1; ball.position.y = 390', 6, 'Math.round(computer.y)'), 223, 234],
    [after('state = "playing"; ball.velocity.x = 50', 12, 'Math.round(ball.velocity.y)'), 0, 50],
    [after('award(you)', 1, 'Math.round(you.height)'), 84, 67],
  ],
  golf: [
    [
      after('state = "rolling"; ball.velocity.x = 100', 200, 'Math.round(ball.position.x)'),
      143,
      210,
    ],
    [same('[HOLES.length, walls.length]'), [4, 4], [5, 5]],
    [after('state = "rolling"; ball.position = xy(330, 220)', 1, 'total'), 0, 1],
  ],
  pool: [
    [same('world.count("balls")'), 11, 16],
    [same('world.get("balls", "cue").mass / world.get("balls", 0).mass'), 1, 3],
    [
      after(
        'state = "rolling"; sunk = 0; world.set("balls", 0, { position: xy(320, 110), velocity: xy(0, -200) })',
        60,
        'missesLeft',
      ),
      8,
      9,
    ],
  ],
  pinball: [
    [after(PINBALL_AT(135, 178), 3, 'world.get("balls", 0).velocity.y < -400'), false, true],
    [after(PINBALL_AT(90, 268), 4, 'score'), 0, 10],
    [after(`lit.add('a').add('b'); ${PINBALL_AT(149, 100)}`, 5, 'ballsLeft'), 3, 4],
  ],
  slingshot: [
    [same('world.get("bodies", "stone").mass', 1, ['Space']), 4, 20],
    [same('targets().length', 60), 5, 7],
    [
      (game) => {
        game.play({ keys: ['Space'] });
        return same('world.get("bodies", "stone").velocity.y > 700', 2, ['Enter'])(game);
      },
      false,
      true,
    ],
  ],
};

describe.each(Object.keys(STARTERS) as StarterName[])('%s', (name) => {
  const { code, suggestions } = STARTERS[name];

  test('is short and narrow enough to read', () => {
    const lines = code.trimEnd().split('\n');
    expect(lines.length).toBeLessThanOrEqual(200);
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
  });

  test.each([0, 1, 2])('suggestion %i does what it says', (index) => {
    const { find, write } = suggestions[index];
    expect(code.split(find)).toHaveLength(2);
    const [measure, before, changed] = EFFECTS[name][index];
    const game = hostGame(name, 1, code.replace(find, write));
    expect([measure(hostGame(name)), measure(game)]).toEqual([before, changed]);
    expect(game.words()).not.toMatch(/NaN|undefined/);
  });
});

test('the blank game’s ball comes to a finger, and stays on the canvas', () => {
  const game = hostGame('blank');
  game.play({ fingers: [{ x: 100, y: 700 }] }, 90);
  expect(game.read('ball.position.x')).toBeCloseTo(100, 1);
  expect(game.read('ball.position.y')).toBeLessThanOrEqual(460);
});
