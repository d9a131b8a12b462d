import { expect, test } from 'vitest';
import { gameKeyOf } from '../../../src/browser/figure/game-keys.ts';
import { loadFigure } from '../../../src/catalog/figures.ts';

test.each([
  ['bridge', 'a German Z', 'z', 'KeyY', 'KeyZ'],
  ['bridge', 'a German Y', 'Y', 'KeyZ', 'KeyY'],
  ['bridge', 'a French Z', 'z', 'KeyW', 'KeyZ'],
  ['bridge', 'a French W', 'w', 'KeyZ', ''],
  ['bridge', 'a Dvorak semicolon', ';', 'KeyZ', ''],
  ['bridge', 'a Russian key in Z’s place', 'я', 'KeyZ', 'KeyZ'],
  ['bridge', 'the space bar', ' ', 'Space', 'Space'],
  ['pong', 'a French Z, in W’s place', 'z', 'KeyW', 'KeyW'],
  ['pong', 'a Dvorak P', 'p', 'KeyR', 'KeyP'],
])('%s takes %s', async (name, _, key, code, meant) => {
  expect(gameKeyOf({ key, code }, (await loadFigure(`play/${name}`)).game)).toBe(meant);
});
