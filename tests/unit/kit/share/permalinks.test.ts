import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadFigure } from '../../../../src/catalog/figures.ts';
import { openingOf, Run } from '../../../../src/kit/run/run.ts';
import { splitFragment } from '../../../../src/kit/share/anchor.ts';
import {
  readFigurePermalink,
  writeFigurePermalink,
} from '../../../../src/kit/share/figure-permalink.ts';
import { pack } from '../../../../src/kit/share/pack.ts';
import { PermalinkError, sealFields } from '../../../../src/kit/share/permalink.ts';

const figure = await loadFigure('distance-to-a-line/thin-air');
const link = await writeFigurePermalink(figure, openingOf(figure));

test('a link that a mail program has escaped still opens', async () => {
  expect(await readFigurePermalink(figure, link.replaceAll(',', '%2C'))).toEqual(openingOf(figure));
});

test.each([
  ['a full stop', `${link}.`],
  ['a bracket and a full stop', `${link}).`],
  ['a closing quotation mark', `${link}%E2%80%9D`],
  ['& as %26', link.replaceAll('&', '%26')],
  ['& as &amp;', link.replaceAll('&', '&amp;')],
  ['every mark escaped', encodeURIComponent(`/${link}`)],
])('a link opens with %s', async (_, state) => {
  expect(await readFigurePermalink(figure, state)).toEqual(openingOf(figure));
});

test('a bare anchor with a full stop has no state', () => {
  expect(splitFragment('#fig-verdict).')).toEqual({ anchor: 'fig-verdict', state: null });
});

test('a link cut at any place is noticed', async () => {
  for (let length = 0; length < link.length; length++)
    await expect(readFigurePermalink(figure, link.slice(0, length))).rejects.toThrow(
      PermalinkError,
    );
});

test.each(
  [
    [link.replace(/^1/, '2'), 'newer version'],
    [sealFields([['aim', '99,1']]), '“aim” to something'],
    [sealFields([['constructor', '1']]), '“constructor” to something'],
    [sealFields([['_step', '1e9']]), 'damaged'],
    [sealFields([['_input', await pack('[[1,{"pointers":7}]]')]]), 'damaged'],
    [sealFields([['_input', await pack(' '.repeat(9e6))]]), 'damaged'],
  ].map(([state, message]) => [message, state]),
)('refuses with: %s', async (message, state) => {
  await expect(readFigurePermalink(figure, state)).rejects.toThrow(message);
});

test('any fields with a right checksum either open or are refused politely', async () => {
  const name = fc.constantFrom(
    'aim',
    '.aim',
    'reveal',
    '_step',
    '_seed',
    '_input',
    '__proto__',
    '',
  );
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom('1', '0', '1,1', '1e999', 'NaN,1', '-1', '2.5'),
  );
  await fc.assert(
    fc.property(fc.array(fc.tuple(name, value), { maxLength: 3 }), async (fields) => {
      const moment = await readFigurePermalink(figure, sealFields(fields)).catch(
        (error) => void expect(error).toBeInstanceOf(PermalinkError),
      );
      if (moment) expect(new Run(figure, moment).settle().situation().position.x).not.toBeNaN();
    }),
    { numRuns: 1000 },
  );
});
