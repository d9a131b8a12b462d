import { expect, test } from 'vitest';
import { loadExercise } from '../../../src/catalog/exercises.ts';
import { judgeCode } from '../../../src/exercises/code.ts';
import { findLookAlikes } from '../../../src/exercises/look-alikes.ts';
import { add, dot, scale, subtract } from '../../../src/physics/math/vector.ts';

test('the message is about the first failing case, which is the one shown', async () => {
  const exercise = await loadExercise('distance-to-a-segment/write-it');
  const judge = (run) =>
    judgeCode(
      exercise,
      exercise.cases.map(({ args }) => ({ value: run(...args) })),
    ).message;
  const careless = (p, a, b) => {
    const along = subtract(b, a);
    return add(a, scale(along, dot(subtract(p, a), along) / dot(along, along)));
  };
  expect(judge(careless)).toBe('2 of 5 cases pass. Start with “beyond peg b”.');
  expect(judge((p, a, b) => (a.x === b.x ? undefined : exercise.reference(p, a, b)))).toMatch(
    /^3 of 5 cases pass. Start with “on an upright band”. Your function returned nothing/,
  );
});

test.each([
  ['a;\nlog(“x − y”, ‘it’s’);', 'Line 2 has a curly quote, `“`', `a;\nlog("x − y", 'it’s');`],
  ['log("half”);', 'a curly quote, `”`', 'log("half");'],
  ['// a − b\n"−"; a − b × c²', 'Line 2 has a typeset minus sign', '// a − b\n"−"; a - b * c ** 2'],
  ['f（1）\u200b', 'a full-width sign', 'f(1)'],
  ['a\u200b', 'an invisible character', 'a'],
])('the look-alikes in %j are named and mended', (code, message, mended) => {
  expect(findLookAlikes(code)).toEqual({ message: expect.stringContaining(message), mended });
});

test('comments, strings and names may hold any character', () => {
  expect(findLookAlikes('const θ = "“−”" + \'’\' + `×`; /* ÷ */ // it’s')).toBeNull();
});
