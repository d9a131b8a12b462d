// The failures that a real browser would take too long, or too much disk, to show.
import { expect, onTestFinished, test, vi } from 'vitest';
import { offlineFiles } from '../../../src/site/publish/offline.ts';

function install({ fetch, put }) {
  const [listeners, news, names] = [{}, [], new Set()];
  const globals = {
    fetch,
    self: {
      registration: { scope: '/' },
      addEventListener: (type, listener) => (listeners[type] = listener),
    },
    caches: {
      open: async (name) => names.add(name) && { keys: async () => [], put },
      delete: async (name) => names.delete(name),
    },
    BroadcastChannel: class {
      postMessage = (message) => news.push(message);
    },
  };
  const source = offlineFiles(['a.js'], () => Buffer.from('a'))['sw.js'];
  new Function(...Object.keys(globals), source)(...Object.values(globals));
  return new Promise((waitUntil) => listeners.install({ waitUntil })).catch(() => ({
    ...news.at(-1),
    kept: [...names],
  }));
}

test('a file that hangs ends the saving, and nothing is kept', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const outcome = install({
    fetch: (_, { signal }) =>
      new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))),
  });
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await outcome).toEqual({ failure: 'stalled', kept: [] });
});

test('a full disk is named as the cause', async () => {
  const outcome = install({
    fetch: async () => new Response('a'),
    put: () => Promise.reject(new DOMException('', 'QuotaExceededError')),
  });
  expect(await outcome).toEqual({ failure: 'full', kept: [] });
});
