import { expect, test } from 'vitest';
import { exercises } from '../../../src/lessons/modelling/exercises/index.ts';
import { figures } from '../../../src/lessons/modelling/figures/index.ts';
import { numbers } from '../../../src/lessons/modelling/numbers.ts';
import { situationOf } from '../../support/figures.ts';

test('the worked numbers', () => {
  expect(numbers).toEqual({
    start: '(1, 2)',
    velocity: '(2, 1.5)',
    afterOneSecond: '(3, 3.5)',
    arrived: '(5, 5)',
    d: '1',
    rebound: '(2, −1.5)',
  });
});

test('the opening scene bounces soon, and keeps its balloons at their speeds', () => {
  const stateAt = (step) => situationOf(figures.scene, {}, step).state;
  const speedsAt = (step) =>
    stateAt(step).balloons.map(({ velocity }) => Math.hypot(velocity.x, velocity.y).toFixed(6));
  expect(stateAt(180).bounces).toBeGreaterThanOrEqual(3);
  expect(speedsAt(1800)).toEqual(speedsAt(0));
});

test('nouns give types, verbs give properties and the vector, and red gives neither', () => {
  const { sentence } = figures;
  const typesFor = (params) =>
    Object.values(situationOf(sentence, params).cards)
      .filter(({ missing }) => !missing)
      .map(({ name, rows }) => [name, ...rows.map(([property]) => property)].join(' '));
  const { nouns, verbs } = sentence.cases;
  const whole = ['Balloon position velocity', 'Band a b', 'Peg position', 'Vector x y'];
  expect(typesFor(nouns.params)).toEqual(['Balloon', 'Band', 'Peg']);
  expect(typesFor(verbs.params)).toEqual(whole);
  expect(typesFor({ ...verbs.params, red: true })).toEqual(whole);
});

test.each([
  [3.5, false, false],
  [4, false, true],
  [5, true, true],
])('at y = %d, whether a balloon touches follows its size', (y, small, large) => {
  expect(situationOf(figures['two-sizes'], { y }).touching).toEqual({ small, large });
});

test.each([
  ['clear', 2.75, '>', false],
  ['grazing', 1.5, '=', true],
  ['pressed', 1, '<', true],
  ['end', 1.25, '=', true],
])('the case "%s" compares as the prose says', (name, d, sign, touching) => {
  const figure = figures.touching;
  expect(situationOf(figure, figure.cases[name].params)).toMatchObject({ d, sign, touching });
});

test('the right code stops each balloon with its skin on the band', () => {
  const { balloons, stopped } = situationOf(exercises['write-it'].figure, {}, 170).state;
  expect(stopped).toEqual([true, true, true]);
  for (const { position, radius } of balloons) expect(position.y + radius).toBeCloseTo(5, 1);
});

test('the bounce comes at two seconds, and changes only the velocity', () => {
  const figure = figures['one-bounce'];
  const { balloon, contact } = situationOf(figure, {}, figure.cases.contact.step).state;
  expect(contact).toEqual({ position: { x: 5, y: 5 }, velocity: { x: 2, y: 1.5 }, radius: 1 });
  expect(balloon).toEqual({ ...contact, velocity: { x: 2, y: -1.5 } });
});
