import { expect, test } from 'vitest';
import { inParts } from '../../../../src/kit/define/in-parts.ts';

function counting() {
  const done = [];
  function* work() {
    for (const part of [1, 2, 3]) {
      done.push(part);
      yield;
    }
    return { total: done.length };
  }
  return { done, parts: inParts(work()) };
}

test('does nothing until asked, and then one part at a time', () => {
  const { done, parts } = counting();
  expect(done).toEqual([]);
  parts.advance();
  expect(done).toEqual([1]);
  expect([1, 2, 3, 4, 5].map(parts.advance)).toEqual([true, true, true, false, false]);
  expect(parts.result()).toEqual({ total: 3 });
});

test.each([0, 2])('the result finishes the work after %i parts, and only once', (first) => {
  const { done, parts } = counting();
  for (let part = 0; part < first; part++) parts.advance();
  expect(parts.result()).toBe(parts.result());
  expect(done).toEqual([1, 2, 3]);
});
