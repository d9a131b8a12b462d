import { expect, test } from 'vitest';
import { Pacer } from '../../../../src/workshop/host/pacer.ts';

/** The steps of each frame in ten seconds, by a clock that counts whole milliseconds. */
function stepsAt(hertz: number, speed = 1): number[] {
  const pacer = new Pacer();
  const clock = (frame: number): number => Math.floor((frame * 1000) / hertz) / 1000;
  return Array.from({ length: 10 * hertz }, (_, frame) => {
    pacer.pass(clock(frame + 1) - clock(frame), speed);
    return pacer.take();
  });
}
const total = (steps: number[]): number => steps.reduce((sum, count) => sum + count);

test.each([59.94, 60, 60.05])('every frame at %d Hz has one step', (hertz) => {
  expect(new Set(stepsAt(hertz))).toEqual(new Set([1]));
});

test('steps are as evenly spaced as a faster screen allows', () => {
  expect(stepsAt(120).join('')).toMatch(/^(01)+$/);
  expect(stepsAt(144).join('')).toMatch(/^(0{1,2}1)+0{0,2}$/);
});

test.each([30, 50, 75, 90, 100, 144, 165, 240])('a second is 60 steps at %d Hz', (hertz) => {
  expect(Math.abs(total(stepsAt(hertz)) - 600)).toBeLessThanOrEqual(1);
});

test('slow motion takes fewer steps', () => {
  expect(total(stepsAt(60, 0.25))).toBe(150);
});

test('lost time is not made up', () => {
  const pacer = new Pacer();
  pacer.pass(30);
  expect(pacer.take()).toBe(1);
  for (let frame = 0; frame < 100; frame++) pacer.pass(1 / 60);
  expect([pacer.take(), pacer.take()]).toEqual([3, 0]);
});
