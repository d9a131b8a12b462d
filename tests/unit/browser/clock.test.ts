import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { requestFrame } from '../../../src/browser/platform/clock.ts';

const frames = [];
const frameAt = (time) => frames.splice(0).forEach((callback) => callback(time));
beforeEach(() => vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback)));
afterEach(() => vi.unstubAllGlobals());

/** Wants `count` frames, and notes the seconds that each gave it. */
function figure(count) {
  const given = [];
  return Object.assign((seconds) => given.push(seconds) < count, { given });
}

test('figures share one frame, and a still page asks for no more', () => {
  const [still, moving] = [figure(1), figure(3)];
  for (const ticker of [still, moving, moving]) requestFrame(ticker);
  for (const time of [100, 120, 170]) {
    expect(frames).toHaveLength(1);
    frameAt(time);
  }
  expect([still.given, moving.given, frames]).toEqual([[0], [0, 0.02, 0.05], []]);
});

test('asking again loses a moving figure no time, and time at rest is never owed', () => {
  const ticker = figure(2);
  for (const time of [0, 20, 5000]) {
    requestFrame(ticker);
    frameAt(time);
  }
  expect(ticker.given).toEqual([0, 0.02, 0]);
});
