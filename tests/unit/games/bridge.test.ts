import { describe, expect, test } from 'vitest';
import { adviceFor } from '../../../src/games/bridge/coach.ts';
import { placesIn } from '../../../src/games/bridge/crossing.ts';
import { costOf } from '../../../src/games/bridge/design.ts';
import bridge from '../../../src/games/bridge/index.ts';
import { LEVELS } from '../../../src/games/bridge/levels.ts';
import { stepGame } from '../../../src/games/bridge/rules.ts';
import { newGame, planOf } from '../../../src/games/bridge/state.ts';
import { readDesign, writeDesign } from '../../../src/games/bridge/text.ts';
import { NO_INPUT } from '../../../src/kit/define/input.ts';
import { act, at, built, deck, drag, send, tested, WINNERS } from '../../support/bridges.ts';

const BROOK = '1.0.0c0a0e0a.00040405050102040305';
const SAVED = `1_0_1_${BROOK}______`;

const key = (state, ...keys) =>
  keys.forEach((code) => send(state, { type: 'key', key: code, repeat: false }));
const click = (state, place, more) => drag(state, place, place, more);
const wait = (state, steps, input) => {
  for (let step = 0; step < steps; step++) stepGame(state, { ...NO_INPUT, ...input });
};
const kept = (state) => bridge.game.keep({ state }).work;

describe.each(LEVELS.filter(({ live }) => !live).map((level, index) => [level.name, level, index]))(
  '%s',
  (_, { gap, budget }, level) => {
    test('can be won within its budget', () => {
      const state = built(level, WINNERS[level]);
      expect(state.design.links).toHaveLength(WINNERS[level].flat().length - WINNERS[level].length);
      expect(costOf(state.design)).toBeLessThanOrEqual(budget);
      expect([tested(state), state.crossing.firstBreak, state.work.won]).toEqual([
        'won',
        null,
        1 << level,
      ]);
      expect(readDesign(writeDesign(state.design))).toEqual(state.design);
    });

    test('is lost with a bare deck, which breaks', () => {
      const state = built(level, [deck(gap)]);
      expect([tested(state), state.wreck.firstBreak.strain > 0]).toEqual(['lost', true]);
    });
  },
);

test('a click links to the nearest two, and is refused out of reach, in rock or over budget', () => {
  const state = built(0);
  for (const place of [
    [60, -100],
    [-20, 20],
  ])
    click(state, place);
  expect(state.design.links).toEqual([]);
  click(state, [43, -4]);
  expect(writeDesign(state.design)).toBe('1.0.0c0a.00040204');
  for (const y of [-20, -40, -60, 20, 40]) for (const x of [20, 60, 100]) click(state, [x, y]);
  click(state, [60, 80]);
  expect(costOf(state.design)).toBeLessThanOrEqual(36);
  click(state, [100, -80]);
  state.cursor.target = { x: 140, y: -40 };
  expect(planOf(state).fault).toBe('Over budget');
});

test('removing, clearing, undo and redo', () => {
  const state = built(0, WINNERS[0]);
  act(state, 'remove');
  click(state, [20, 20]);
  expect(state.design.links).toHaveLength(4);
  click(state, [80, 0]);
  expect(writeDesign(state.design)).toBe('1.0.0c0a.0004');
  act(state, 'clear');
  key(state, 'KeyZ', 'KeyZ', 'KeyZ');
  expect(writeDesign(state.design)).toBe(BROOK);
  key(state, 'KeyY');
  expect(state.design.links).toHaveLength(4);
  click(state, [60, 0]);
  expect(state.redo).toEqual([]);
});

test('a cancelled touch, a second finger and a finger lifted at the edge build nothing', () => {
  const state = built(0);
  const finger = at([40, 0], { touch: true });
  send(
    state,
    { type: 'down', pointer: finger },
    { type: 'up', pointer: { ...finger, id: 2 } },
    { type: 'cancel', pointer: finger },
  );
  click(state, [40, 0], { touch: true, frame: { x: 0.99, y: 0.5 } });
  expect(state.design.links).toEqual([]);
});

test('the camera scrolls at the edge, and stops at the end of the world', () => {
  const state = built(5);
  wait(state, 300, { pointers: [at([0, 0], { down: false, frame: { x: 0.99, y: 0.5 } })] });
  expect(state.camera.position.x).toBeCloseTo(500, 3);
});

test('a collapse can be wound back to just before its first break', () => {
  const state = built(1, [deck(200)]);
  tested(state);
  act(state, 'review');
  expect(state.crossing.firstBreak).toBeNull();
  key(state, 'ArrowRight');
  expect(state.crossing.firstBreak).toEqual(state.wreck.firstBreak);
  key(state, 'ArrowLeft');
  expect(state.crossing.world.count('links')).toBe(5);
});

test('a free build sags as it grows, and an edit leaves the rest where it hangs', () => {
  const state = built(6);
  for (let x = 40; x <= 280; x += 40) for (const y of [0, 40]) click(state, [x, y]);
  wait(state, 200);
  const tip = placesIn(state.world).at(-2);
  expect(tip.y).toBeGreaterThan(3);
  click(state, [320, 0]);
  key(state, 'KeyZ');
  expect(placesIn(state.world).at(-2).y).toBeCloseTo(tip.y, 0);
  expect(newGame(kept(state), '').design).toEqual(state.design);
});

test('work on every level is kept', () => {
  const state = built(0, WINNERS[0]);
  tested(state);
  expect(kept(state)).toBe(SAVED);
  act(state, 'Gorge');
  click(state, [40, 0]);
  const reloaded = newGame(kept(state), '');
  expect(reloaded.design).toEqual(state.design);
  act(reloaded, 'Brook');
  expect(writeDesign(reloaded.design)).toBe(BROOK);
});

test('a shared design leaves the player’s own alone until they ask, and that can be undone', () => {
  const { design } = bridge.game.share({ state: built(0, [deck(120)]) });
  const state = newGame(SAVED, design);
  act(state, 'start');
  expect(writeDesign(state.design)).toBe('1.0.0c0a0e0a.000404050501');
  click(state, [60, -20]);
  expect(kept(state)).toBe(SAVED);
  act(state, 'adopt');
  expect(kept(state)).not.toBe(SAVED);
  act(state, 'undo');
  expect(kept(state)).toBe(SAVED);
});

test.each([
  ['a newer version', '2.0..'],
  ['no such level', '1.9..'],
  ['a cut link', BROOK.slice(0, -1)],
  ['a missing joint', '1.0..0009'],
  ['a link to itself', '1.0..0000'],
  ['a link twice', '1.0.0c0a.00040400'],
  ['a link too long', '1.0..0001'],
  ['a joint in rock', '1.0.090b.0004'],
  ['too many joints', `1.6.${'0c0a'.repeat(99)}.`],
])('refuses %s', (_, text) => {
  expect(bridge.params.design.accepts(text)).toBe(false);
  expect(bridge.params.work.accepts(`1_0_0_${text}`)).toBe(false);
});

describe('the first level’s advice', () => {
  const words = (state) => adviceFor(state.design)[0];

  test.each([false, true])('leads to a win, with the prop drawn backwards: %s', (backwards) => {
    const state = built(0);
    for (const expected of [/Click or tap/, /again/]) {
      expect(words(state)).toMatch(expected);
      const { x, y } = adviceFor(state.design)[1].center;
      click(state, [x, y]);
    }
    const { a, b } = adviceFor(state.design)[1];
    drag(state, ...(backwards ? [b, a] : [a, b]).map(({ x, y }) => [x, y]));
    expect([words(state), tested(state)]).toEqual(['Now press Test.', 'won']);
  });

  test('stands back when the player goes their own way, and returns on Undo', () => {
    const state = built(0);
    click(state, [20, -20]);
    expect(adviceFor(state.design)).toEqual([LEVELS[0].hint]);
    act(state, 'undo');
    expect(words(state)).toMatch(/ring/);
    drag(state, [0, 0], [40, 0]);
    drag(state, [40, 0], [80, 0]);
    expect(words(state)).toBe(LEVELS[0].hint);
  });
});
