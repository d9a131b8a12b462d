import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { figures } from '../../../src/lessons/vectors/figures/index.ts';
import { numbers } from '../../../src/lessons/vectors/numbers.ts';
import { vec } from '../../../src/physics/math/vector.ts';
import { situationOf } from '../../support/figures.ts';

const caseOf = (name, entry) => {
  const { params, step } = figures[name].cases[entry];
  return situationOf(figures[name], params, step);
};
const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const anyVector = fc.record({ x: tenths(-3, 3), y: tenths(-2, 2) });

test('the worked numbers', () => {
  expect(numbers).toEqual({
    a: '(4, 3)',
    length: '5',
    unit: '(0.8, 0.6)',
    start: '(2, 5)',
    velocity: '(3, −1)',
    seconds: '3',
    end: '(11, 2)',
    sideA: '(6, 2)',
    sideB: '(3, 5)',
    cross: '24',
    swapped: '−24',
  });
});

test('adding, subtracting and scaling', () => {
  expect(situationOf(figures.sum).sum).toEqual(vec(7, -2));
  expect(situationOf(figures.difference).move).toEqual(vec(5, -2));
  expect(caseOf('scaling', 'backwards').scaled).toEqual(vec(-2, 1));
});

test('the balloon moves by one velocity each second', () => {
  const places = [0, 60, 120, 180].map((step) => situationOf(figures.flight, {}, step).position);
  expect(places).toEqual([vec(2, 5), vec(5, 4), vec(8, 3), vec(11, 2)]);
});

test('the zero vector loses the balloon, and the check brings it back', () => {
  expect(caseOf('unit', 'short').unit.x).toBeCloseTo(0.8, 12);
  expect(caseOf('unit', 'zero').unit).toEqual(vec(NaN, NaN));
  expect(caseOf('unit', 'guarded').unit).toEqual(vec(0, 0));
});

test('the shadow is a component on level ground, nothing at a right angle, negative behind', () => {
  expect(caseOf('shadow', 'level').shadow).toBe(4);
  expect(caseOf('shadow', 'square').product).toBe(0);
  expect(caseOf('shadow', 'behind').shadow).toBeLessThan(0);
});

test('the legs’ shadows add up to the shadow that trigonometry gives', async () => {
  expect(caseOf('steps', 'back').second).toBeLessThan(0);
  await fc.assert(
    fc.property(anyVector, tenths(-180, 180), (a, turn) => {
      const { first, second } = situationOf(figures.steps, { a, turn });
      const between = Math.atan2(a.y, a.x) - (turn * Math.PI) / 180;
      expect(first + second).toBeCloseTo(Math.hypot(a.x, a.y) * Math.cos(between), 6);
    }),
  );
});

test('the cards pair up, and leave a rectangle less a block', () => {
  const { rising, crossing, whole, spare, area } = caseOf('jigsaw', 'slid');
  expect(rising).toEqual([vec(0, 0), vec(6, 2), vec(0, 2)]);
  expect(crossing).toEqual([vec(6, 2), vec(9, 7), vec(6, 7)]);
  expect([whole.width * whole.height, spare.width * spare.height, area]).toEqual([30, 6, 24]);
});

test('with y down, a clockwise turn is positive', () => {
  const [right, down] = [vec(1, 0), vec(0, 1)];
  const figure = figures['signed-area'];
  expect(situationOf(figure, { a: right, b: down }).area).toBe(1);
  expect(figure.describe(situationOf(figure, { a: right, b: down }))).toContain('is clockwise');
  expect(caseOf('signed-area', 'negative').area).toBe(-9);
  expect(caseOf('signed-area', 'flat').area).toBe(0);
});

test('the cross product is base times signed height, in every direction', async () => {
  await fc.assert(
    fc.property(anyVector, anyVector, (a, b) => {
      const height = Math.hypot(b.x, b.y) * Math.sin(Math.atan2(b.y, b.x) - Math.atan2(a.y, a.x));
      expect(situationOf(figures['signed-area'], { a, b }).area).toBeCloseTo(
        Math.hypot(a.x, a.y) * height,
        5,
      );
    }),
  );
});
