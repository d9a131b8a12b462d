import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveFolder } from '../../support/servers.ts';

async function smallSite() {
  const root = mkdtempSync(join(tmpdir(), 'carom-site-'));
  // The package may be installed under a hidden folder, as nvm's is.
  const folder = join(root, '.site');
  function write(path, text) {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  write('404.html', 'Lost');
  write('../outside.txt', 'Outside');
  const { url, stop } = await serveFolder(folder);
  onTestFinished(() => {
    stop();
    rmSync(root, { recursive: true });
  });
  const open = async (path, headers = {}) =>
    (await once(get(url, { path, headers }), 'response'))[0];
  async function ask(path, headers = {}) {
    const response = await open(path, headers);
    return [response.statusCode, String(Buffer.concat(await response.toArray()))];
  }
  return { folder, url, write, open, ask };
}

test('it follows a rebuild', async () => {
  const { folder, write, ask } = await smallSite();
  write('lesson/index.html', 'Short');
  expect(await ask('/lesson/')).toEqual([200, 'Short']);
  rmSync(folder, { recursive: true });
  expect(await ask('/lesson/')).toEqual([404, expect.stringContaining('being rebuilt')]);
  write('lesson/index.html', 'Much longer than before');
  write('404.html', 'Lost again');
  expect(await ask('/lesson/')).toEqual([200, 'Much longer than before']);
  expect(await ask('/nothing/')).toEqual([404, 'Lost again']);
});

test('it compresses for those who ask, and lets only hashed files be kept', async () => {
  const { write, open, ask } = await smallSite();
  const text = 'bounce '.repeat(1000);
  write('index.html', text);
  write('_astro/a.js', '');
  const response = await open('/', { 'Accept-Encoding': 'gzip' });
  expect(String(gunzipSync(Buffer.concat(await response.toArray())))).toBe(text);
  expect(await ask('/', { Range: 'bytes=9-1' })).toEqual([200, text]);
  expect(await ask('/', { 'If-None-Match': response.headers.etag })).toEqual([304, '']);
  expect(response.headers['cache-control']).toBe('no-cache');
  expect((await open('/_astro/a.js')).headers['cache-control']).toContain('immutable');
});

test('it keeps to its folder, and to reading', async () => {
  const { url, ask } = await smallSite();
  for (const path of ['/../outside.txt', '/%2e%2e/outside.txt', '/..%5coutside.txt', '/%', '/%00'])
    expect(await ask(path)).toEqual([404, 'Lost']);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test.each(['gzip', 'identity'])('an abandoned %s download closes its file', async (encoding) => {
  const { write, open } = await smallSite();
  write('large.js', randomBytes(30e6));
  const opened = vi.spyOn(fs, 'createReadStream');
  onTestFinished(() => opened.mockRestore());
  for (let count = 0; count < 10; count++)
    (await open('/large.js', { 'Accept-Encoding': encoding })).destroy();
  await expect
    .poll(() => opened.mock.results.map(({ value }) => value.closed), { timeout: 30_000 })
    .toEqual(Array(10).fill(true));
});
