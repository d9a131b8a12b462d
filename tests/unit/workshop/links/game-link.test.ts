import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack } from '../../../../src/kit/share/pack.ts';
import { sealFields } from '../../../../src/kit/share/permalink.ts';
import { applyDifference, differenceOf } from '../../../../src/workshop/links/difference.ts';
import { EDITIONS, readGameLink, writeGameLink } from '../../../../src/workshop/links/game-link.ts';
import { STARTERS } from '../../../../src/workshop/starters/index.ts';
import hashes from '../../../samples/editions.json';
import sample from '../../../samples/game-link-v1.json';

const sha = (text: string): string => createHash('sha256').update(text).digest('hex');
const linkOf = async (on: string, stored: unknown): Promise<string> =>
  sealFields([
    ['on', on],
    ['code', await pack(JSON.stringify(stored))],
  ]);

test('no edition has changed or gone, since old links are made of them', () => {
  expect(Object.fromEntries([...EDITIONS].map(([id, text]) => [id, sha(text)]))).toEqual(hashes);
});

test('a released link opens as it did', async () => {
  expect(await readGameLink(sample.link.replace('#game/', ''))).toMatchObject(sample.game);
});

test.each(Object.entries(STARTERS))(
  '%s with a dozen changed numbers and a new rule has a short link (if not, npm run freeze)',
  async (starter, { code }) => {
    let left = 12;
    const changed = `${code.replace(/\d{2,}/g, (number) => (left-- > 0 ? `${number}1` : number))}
function bonus() { if (pressed.has('KeyB')) beep(880); } // ✨`;
    const link = await writeGameLink({ name: 'Zoë’s', code: changed });
    expect(link.length).toBeLessThan(700);
    expect(await readGameLink(link)).toEqual({ name: 'Zoë’s', code: changed, starter });
  },
);

test('any splice of a text comes back from its difference', async () => {
  const base = STARTERS.blank.code;
  const slice = fc.tuple(fc.nat(base.length), fc.nat(200)).map(([at, n]) => base.slice(at, at + n));
  await fc.assert(
    fc.property(fc.array(fc.oneof(slice, fc.string({ unit: 'binary' }))), (parts) => {
      const text = parts.join('');
      expect(applyDifference(base, differenceOf(base, text), Infinity)).toBe(text);
    }),
    { seed: 1 },
  );
});

test('a link that is cut anywhere says so, and one in a sentence opens', async () => {
  const link = await writeGameLink({ name: 'A', code: 'let a = 1;\r\n\ud800' });
  for (let end = 0; end < link.length; end++)
    await expect(readGameLink(link.slice(0, end))).rejects.toThrow('damaged or was cut short');
  expect((await readGameLink(`${link}).`)).code).toBe('let a = 1;\r\n\ud800');
});

test.each([
  ['', ['A', 'x'.repeat(3_000_000)], 'too large'],
  ['pool-1', ['A', ...Array<number[]>(5000).fill([0, 3000])], 'too large'],
  ['pool-1', ['A', [0, 1e9]], 'damaged'],
  ['pool-1', ['A', [-1, 2]], 'damaged'],
  ['', ['A', null], 'damaged'],
  ['', { name: 'A' }, 'damaged'],
  ['constructor', ['A'], 'newer version'],
])('bad link %# is refused', async (on, stored, message) => {
  await expect(readGameLink(await linkOf(on, stored))).rejects.toThrow(message);
});
