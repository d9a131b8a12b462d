import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import juggle from '../../../src/games/juggle/index.ts';
import { levelOf } from '../../../src/games/juggle/levels.ts';
import { newGame, pointsFor, stepGame, stretch } from '../../../src/games/juggle/rules.ts';
import { soundsOf } from '../../../src/games/juggle/sounds.ts';
import { DT, RADIUS } from '../../../src/games/juggle/state.ts';
import { NO_INPUT } from '../../../src/kit/define/input.ts';
import { paintSvg } from '../../../src/kit/render/svg-painter.ts';
import { Run } from '../../../src/kit/run/run.ts';
import { stageOf } from '../../../src/kit/run/stage.ts';
import { distanceToSegment } from '../../../src/physics/geometry/segment.ts';
import { randomItem } from '../../../src/physics/math/random.ts';
import { distance, length, vec } from '../../../src/physics/math/vector.ts';
import { drive } from '../../support/figures.ts';
import { EVERY_BAND, playLevel, START } from '../../support/juggler.ts';

function started(position = vec(5.5, 5.5), velocity = vec(0, 0), level = 1) {
  const game = { ...newGame(1), level };
  stepGame(game, START);
  game.balloons = [{ position, velocity, radius: RADIUS, release: 0 }];
  return game;
}
function wait(game, seconds) {
  for (let step = 0; step < seconds / DT; step++) stepGame(game, NO_INPUT);
}
const between = (ax, ay, bx, by) => ({ a: vec(ax, ay), b: vec(bx, by) });

describe('rules', () => {
  test('a bounce turns the balloon, scores, and sounds', () => {
    const game = started(vec(3.37, 3), vec(-1, 0));
    stretch(game, between(3, 2, 3, 4));
    stepGame(game, NO_INPUT);
    expect(game).toMatchObject({ score: 2, bounces: 1, balloons: [{ velocity: vec(1, 0) }] });
    expect(soundsOf(game)).toHaveLength(1);
  });

  test('shorter bands pay more', () => {
    const bands = [between(0, 0, 1, 1), between(0, 0, 2, 1), between(0, 0, 3, 0)];
    expect(bands.map(pointsFor)).toEqual([3, 2, 1]);
  });

  test('the oldest band makes way, and one stretched twice counts once', () => {
    const game = started();
    for (const y of [0, 1, 2, 3]) stretch(game, between(0, y, 1, y));
    stretch(game, between(1, 3, 0, 3));
    expect(game.bands.map(({ a }) => a.y)).toEqual([1, 2, 3]);
  });

  test('a band snaps when it is worn out', () => {
    const game = started(vec(3.37, 3), vec(-1, 0));
    stretch(game, between(3, 2, 3, 4));
    game.bands[0].bouncesLeft = 1;
    stepGame(game, NO_INPUT);
    expect(game).toMatchObject({ bands: [], balloons: [{ velocity: vec(1, 0) }] });
  });

  test('a band through the very centre of a balloon sends it back, for one score', () => {
    const game = started(vec(3, 3), vec(1, 0));
    stretch(game, between(3, 2, 3, 4));
    wait(game, 1);
    expect(game.bounces).toBe(1);
    expect(game.balloons[0].position.x).toBeCloseTo(1.66, 1);
  });

  test('a band that would crush a balloon against another is refused', () => {
    const game = started(vec(1.9, 0.37));
    stretch(game, between(0, 0, 3, 0));
    stretch(game, between(0, 0, 3, 1));
    expect(game.bands).toHaveLength(1);
    expect(game.happenings.at(-1).kind).toBe('refusal');
  });

  test('reaching the goal gives back a life and leads to the next level', () => {
    const game = Object.assign(started(), { bounces: levelOf(1).goal, lives: 1 });
    wait(game, 2);
    expect(game).toMatchObject({ phase: 'cleared', lives: 2 });
    stepGame(game, START);
    expect(game).toMatchObject({ phase: 'playing', level: 2, bounces: 0 });
  });

  test('left alone, the game ends and offers another', () => {
    const game = started(vec(3, 3), vec(1, 0));
    wait(game, 40);
    expect(game).toMatchObject({ phase: 'over', lives: 0, score: 0 });
    expect(juggle.game.banner({ state: game }).buttons[0].action).toBe('restart');
  });

  test('no balloon overlaps, crosses or sticks in a band, wherever bands are thrown', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.constantFrom(2, 6, 40), (seed, level) => {
        const [game, random] = [{ ...newGame(seed), level }, { seed }];
        const still = new Map();
        stepGame(game, START);
        for (let step = 0; step < 600; step++) {
          Object.assign(game, { lives: 3, bounces: 0 });
          const before = new Map(game.balloons.map((each) => [each.release, each]));
          const victim = randomItem(random, game.balloons);
          const throwing = victim && step % 12 === 0;
          const near =
            throwing &&
            EVERY_BAND.filter(({ a, b }) => distanceToSegment(victim.position, a, b) < 0.6);
          if (throwing && near.length) stretch(game, randomItem(random, near));
          else stepGame(game, NO_INPUT);
          for (const { position, velocity, release } of game.balloons) {
            const gap = Math.min(
              ...game.bands.map(({ a, b }) => distanceToSegment(position, a, b)),
            );
            const old = before.get(release) ?? { position, velocity };
            const moved = distance(position, old.position);
            still.set(
              release,
              moved === 0 && release < game.time ? (still.get(release) ?? 0) + 1 : 0,
            );
            // Clear before and after, it would have to move a whole diameter to cross a band.
            if (gap < RADIUS - 0.002 || moved > 1.3 * RADIUS || still.get(release) > 12)
              return false;
            if (Math.abs(length(velocity) - length(old.velocity)) > 1e-9) return false;
          }
        }
        return true;
      }),
      { numRuns: 60 },
    );
  });

  test('draws a game under way, with the maths, calm or not', () => {
    const run = new Run(juggle);
    run.set({ maths: true });
    const keys = ['Space', 'ArrowUp', 'Space', 'ArrowLeft', 'Space', 'ArrowDown', 'Space'];
    drive(run, 120, ({ events }, step) => {
      if (step === 0) events.push(...START.events);
      else if (keys[step - 1]) events.push({ type: 'key', key: keys[step - 1], repeat: false });
    });
    for (const calm of [false, true]) {
      const { picture } = stageOf(run, { narrow: true, calm });
      expect([...picture.terms]).toEqual(expect.arrayContaining(['n', 'd', 'closest']));
      expect(paintSvg(picture, { id: 'f' })).not.toContain('NaN');
    }
  });
});

describe('controls', () => {
  const finger = (game, type, x, y, id = 1, others = []) => {
    const pointer = { x, y, id, down: type === 'down', touch: true };
    const pointers = type === 'down' ? [...others, pointer] : others;
    stepGame(game, { ...NO_INPUT, pointers, events: [{ type, pointer }] });
    return pointer;
  };
  const drag = (game, ax, ay, bx, by) => [finger(game, 'down', ax, ay), finger(game, 'up', bx, by)];
  const tap = (game, x, y) => drag(game, x, y, x, y);
  const press = (game, ...keys) =>
    stepGame(game, {
      ...NO_INPUT,
      events: keys.map((key) => ({ type: 'key', key, repeat: false })),
    });

  test.each([
    ['a rough drag', (game) => drag(game, 1.4, 0.6, 2.6, 2.3), [between(1, 1, 3, 2)]],
    ['two taps', (game) => [tap(game, 1.4, 0.6), tap(game, 2.6, 2.3)], [between(1, 1, 3, 2)]],
    ['a drag too far', (game) => drag(game, 0, 1, 9, 1), [between(0, 1, 3, 1)]],
    [
      'a stray tap, then a drag',
      (game) => [tap(game, 0, 0), drag(game, 4, 1, 6, 1)],
      [between(4, 1, 6, 1)],
    ],
    ['one peg tapped twice', (game) => [tap(game, 1, 1), tap(game, 1, 1)], []],
    ['a cancelled drag', (game) => [finger(game, 'down', 1, 1), finger(game, 'cancel', 2, 2)], []],
    [
      'keys',
      (game) => press(game, 'Space', 'ArrowUp', 'ArrowLeft', 'Enter'),
      [between(3, 3, 2, 2)],
    ],
    ['Escape', (game) => press(game, 'Space', 'ArrowUp', 'Escape'), []],
  ])('%s', (_, act, bands) => {
    const game = started();
    act(game);
    expect(game).toMatchObject({ bands, hand: { anchor: null } });
  });

  test('a second finger leaves the first one’s drag alone', () => {
    const game = started();
    const first = finger(game, 'down', 1, 1);
    finger(game, 'down', 5, 0, 2, [first]);
    finger(game, 'up', 5, 2, 2, [first]);
    finger(game, 'up', 3, 1);
    expect(game.bands).toMatchObject([between(1, 1, 3, 1)]);
  });
});

describe('difficulty', () => {
  const [slow, quick] = [
    { seconds: 2.5, error: 0.35 },
    { seconds: 0.9, error: 0.15 },
  ];
  const wins = (level, skill) =>
    [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => playLevel(level, skill, seed).won).length;

  test('a slow player clears the first level, and not the sixth', () => {
    expect([wins(1, slow), wins(6, slow)]).toEqual([8, 0]);
  });

  test('a quick player mostly clears the sixth, and not the twelfth', () => {
    expect(wins(6, quick)).toBeGreaterThan(4);
    expect(wins(12, quick)).toBe(0);
  });
});
