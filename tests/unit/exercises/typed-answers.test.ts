import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswer } from '../../../src/exercises/typed-answer.ts';

test.each([
  ['2.6', '', [2.6]],
  ['2,6', '', [2.6]],
  [' 13 / 5 ', '', [2.6]],
  ['2 3/5', '', [2.6]],
  ['2⅗', '', [2.6]],
  ['d = 2.6', '', [2.6]],
  ['.5', '', [0.5]],
  ['0,125', '', [0.125]],
  ['−3', '', [-3]],
  ['- 3', '', [-3]],
  ['+3.', '', [3]],
  ['-2 1/2', '', [-2.5]],
  ['１２', '', [12]],
  ['2.6e3', '', [2600]],
  ['3 × 10^2', '', [300]],
  ['3x4', '', [12]],
  ['5²', '', [25]],
  ['sqrt(2)', '', [1.41421356237]],
  ['2√4', '', [4]],
  ['Math.sqrt(9)', '', [3]],
  ['(1+2)/4', '', [0.75]],
  ['45°', '°', [45]],
  ['45 degrees', '°', [45]],
  ['π/4 rad', '°', [45]],
  ['180°', 'rad', [3.14159265359]],
  ['50%', '', [0.5]],
  ['50 %', '%', [50]],
  ['2.6 px', 'px', [2.6]],
  ['2.6pixels', 'px', [2.6]],
  ['300 pixels per second', 'px/s', [300]],
  ['9 px/s²', 'px/s²', [9]],
  ['4 squares', '', [4]],
  ['1 frame', 'frames', [1]],
  ['3 s', 'seconds', [3]],
  ['10 000', '', [10_000]],
  ['1,234,567', '', [1_234_567]],
  ['1,234.5', '', [1234.5]],
  ['1.234,5', '', [1234.5]],
  ['1,234', '', [1234, 1.234]],
  ['1/2pi', '', [0.159154943092, 1.57079632679]],
])('reads %j in %j', (typed, unit, values) => {
  expect(readAnswer(typed, unit)).toEqual({ values });
});

test.each([
  ['', ''],
  ['two', ''],
  ['2 6', ''],
  ['1/0', ''],
  ['(3, 4)', ''],
  ['3 or 4', ''],
  ['alert(1)', ''],
  ['3 s', 'px'],
  ['45°', ''],
])('asks again about %j in %j', (typed, unit) => {
  expect(readAnswer(typed, unit)).toEqual({ problem: expect.any(String) });
});

test('any text gives finite numbers or a question', async () => {
  const piece = fc.oneof(
    fc.string({ maxLength: 2, unit: 'binary' }),
    fc.constantFrom('1', '000', ',', '.', '(', ')', '-', '^', 'sqrt', 'pi', 'e', ' ', '/'),
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { values, problem } = readAnswer(pieces.join(''));
      expect(values ? values.length > 0 && values.every(Number.isFinite) : problem.length > 0).toBe(
        true,
      );
    }),
    { numRuns: 2000 },
  );
});
