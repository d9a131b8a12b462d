import { expect, test } from 'vitest';
import { add, length, subtract } from '../../../src/physics/index.ts';
import { hostGame, seededRandom } from '../../support/game-host.ts';

const SEEDS = 2;

const PLAYERS = {
  keys: {
    shoot(game, random) {
      game.play({ keys: [random() < 0.5 ? 'ArrowLeft' : 'ArrowRight'] }, 100 * random());
      game.play({ keys: ['Space'] }, 1 + 90 * random());
    },
    again: { keys: ['Enter'] },
  },
  pointer: {
    shoot(game, random) {
      const target = add(game.world.get('balls', 0).position, { x: 9 * random(), y: 9 * random() });
      game.play({ fingers: [target] }, 40 + 50 * random());
    },
    again: { fingers: [{ x: 320, y: 220 }] },
  },
};

/** Lets go of the shot, and watches every ball until they have all stopped. */
function rollOut(game) {
  game.play();
  expect(game.read('state')).toBe('rolling');
  for (let step = 0; game.read('state') === 'rolling'; step++) {
    if (step > 60 * 10) throw new Error('The balls never stop');
    game.play();
    game.world.positions('balls').forEach((value, i) => {
      const [least, most] = i % 2 === 0 ? [38, 602] : [78, 362];
      if (!(value > least && value < most)) throw new Error(`A ball is off the table, at ${value}`);
    });
  }
}

test.each(Object.keys(PLAYERS))('by %s, a game ends with no ball lost', (name) => {
  let total = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const [game, random] = [hostGame('pool', seed), seededRandom(seed)];
    for (let shot = 0; shot < 18 && game.read('state') !== 'over'; shot++) {
      expect(game.words()).toContain('Score');
      PLAYERS[name].shoot(game, random);
      rollOut(game);
    }
    expect(game.words()).toContain('replay');
    total += game.read('score');
    game.play(PLAYERS[name].again);
    game.play({}, 2);
    expect(game.read('[score, state, world.count("balls")]')).toEqual([0, 'aiming', 11]);
  }
  expect(total).toBeGreaterThan(0);
});

test('a scratch costs a miss, and the cue ball comes back to a free spot', () => {
  const game = hostGame('pool');
  const spot = game.world.get('balls', 'cue').position;
  game.world.set('balls', 'cue', { position: { x: 100, y: 140 } });
  game.world.set('balls', '1', { position: spot });
  game.play({ fingers: [{ x: 38, y: 78 }] }, 40);
  rollOut(game);
  expect(game.words()).toMatch(/Misses left 7\nScratch/);
  const gap = length(subtract(game.world.get('balls', 'cue').position, spot));
  expect(gap).toBeGreaterThanOrEqual(22);
});

test('sinking the last ball wins, with a bonus for each miss left', () => {
  const game = hostGame('pool');
  while (game.world.count('balls') > 2) game.world.remove('balls', 0);
  game.world.set('balls', 0, { position: { x: 320, y: 130 } });
  game.world.set('balls', 'cue', { position: { x: 320, y: 220 } });
  game.play({ fingers: [{ x: 320, y: 130 }] }, 30);
  rollOut(game);
  expect(game.words()).toMatch(/Score 900[^]*Cleared/);
});
