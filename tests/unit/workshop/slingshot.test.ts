import { expect, test } from 'vitest';
import { hostGame, seededRandom } from '../../support/game-host.ts';

const SEEDS = 1;

const PLAYERS = {
  keys: {
    shoot(game, random) {
      game.play({ keys: [random() < 0.4 ? 'ArrowUp' : 'ArrowDown', 'ArrowRight'] }, 25 * random());
      game.play({ keys: ['Space'] });
    },
    again: { keys: ['Enter'] },
  },
  pointer: {
    shoot(game, random) {
      game.play({ fingers: [{ x: 200, y: 200 }] });
      game.play({ fingers: [{ x: 150 - 20 * random(), y: 205 + 35 * random() }] });
      game.play();
    },
    again: { fingers: [{ x: 320, y: 200 }] },
  },
};

test('left alone, the towers stand and fall asleep', () => {
  const game = hostGame('slingshot');
  const placed = [...game.world.positions('bodies')];
  game.play({}, 120);
  expect(game.read('bodies().every((body) => body.asleep)')).toBe(true);
  game.world
    .positions('bodies')
    .forEach((value, i) => expect(Math.abs(value - placed[i])).toBeLessThan(1));
});

test('a tap without a pull wastes no stone', () => {
  const game = hostGame('slingshot');
  game.play(PLAYERS.pointer.again, 5);
  game.play();
  expect(game.read('stonesLeft')).toBe(4);
});

test.each(Object.keys(PLAYERS))('by %s, a game ends with nothing in the ground', (name) => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const [game, random] = [hostGame('slingshot', seed), seededRandom(seed)];
    for (let shot = 0; shot < 4 && game.read('state') !== 'over'; shot++) {
      expect(game.words()).toContain('Drag back');
      PLAYERS[name].shoot(game, random);
      expect(game.read('state')).toBe('flying');
      for (let step = 0; step < 310 && game.read('state') === 'flying'; step++) {
        game.play();
        const lowest = Math.max(...game.world.positions('bodies').filter((_, i) => i % 2 === 1));
        // The thinnest block, lying flat, has its middle at 344.
        if (!(lowest < 347)) throw new Error(`Seed ${seed}: a body has sunk to ${lowest}`);
      }
    }
    expect(game.words()).toContain('replay');
    expect(game.read('score')).toBeGreaterThan(0);
    game.play(PLAYERS[name].again);
    expect(game.read('[score, stonesLeft, targets().length]')).toEqual([0, 4, 5]);
  }
});

test('popping the last target wins, with a bonus for each stone left', () => {
  const game = hostGame('slingshot');
  while (game.world.count('bodies') > 0) game.world.remove('bodies', 0);
  game.read('addTarget(250, GROUND - 13)');
  game.play({ fingers: [{ x: 200, y: 200 }] });
  game.play({ fingers: [{ x: 100, y: 170 }] });
  game.play({}, 310);
  expect(game.words()).toMatch(/Score 700[^]*You win/);
});
