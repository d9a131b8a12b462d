import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let clock, now, frames;
const log = [];

beforeEach(async () => {
  [now, frames, log.length] = [0, [], 0];
  vi.stubGlobal('scrollY', 0);
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.resetModules();
  clock = await import('../../src/browser/platform/clock.ts');
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const frameAt = (time) => frames.splice(0).forEach((callback) => callback(time));
const until = (length) => vi.waitFor(() => expect(log).toHaveLength(length), { interval: 1 });

/** Steps, which takes `milliseconds`, and then paints. */
function figure(name, milliseconds, moving = true) {
  return function* (seconds) {
    log.push(`${name} steps ${seconds}`);
    now += milliseconds;
    yield;
    log.push(`${name} paints`);
    return moving;
  };
}

test('quick work is all done in its frame, and a still page asks for no more', () => {
  clock.wake(figure('a', 1, false));
  clock.wake(figure('b', 1, false));
  frameAt(0);
  expect(log).toEqual(['a steps 0', 'a paints', 'b steps 0', 'b paints']);
  expect(frames).toEqual([]);
});

test('what a slow frame has no time for is done before the next, and no time is lost', async () => {
  clock.wake(figure('a', 20));
  clock.wake(figure('b', 0));
  frameAt(0);
  expect(log).toEqual(['a steps 0']);
  await until(4);
  expect(log.toSorted()).toEqual(['a paints', 'a steps 0', 'b paints', 'b steps 0']);
  frameAt(50);
  await until(8);
  expect(log).toEqual(expect.arrayContaining(['a steps 0.05', 'b steps 0.05']));
});

test('a figure woken in the middle of its work finishes first, and then gets its frame', async () => {
  const slow = figure('a', 20, false);
  clock.wake(slow);
  frameAt(0);
  clock.wakeNow(slow);
  frameAt(16);
  expect(log).toEqual(['a steps 0']);
  await until(2);
  frameAt(32);
  await until(4);
  expect(log).toEqual(['a steps 0', 'a paints', 'a steps 0', 'a paints']);
  expect(frames).toEqual([]);
});

test('a frame that scrolls leaves the figures to a later task', async () => {
  clock.wake(figure('a', 0));
  vi.stubGlobal('scrollY', 50);
  frameAt(0);
  expect(log).toEqual([]);
  await until(2);
  frameAt(20);
  expect(log.slice(2)).toEqual(['a steps 0.02', 'a paints']);
});

test('work done between frames, as when the reader’s code answers, loses the figure no time', () => {
  const moving = figure('a', 0);
  clock.wake(moving);
  frameAt(0);
  clock.wakeNow(moving);
  frameAt(20);
  expect(log.filter((line) => line.includes('steps'))).toEqual([
    'a steps 0',
    'a steps 0',
    'a steps 0.02',
  ]);
});
