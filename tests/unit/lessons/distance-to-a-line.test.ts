import { expect, test } from 'vitest';
import { figures } from '../../../src/lessons/distance-to-a-line/figures/index.ts';
import { FAR, numbers } from '../../../src/lessons/distance-to-a-line/numbers.ts';
import { situationOf } from '../../support/figures.ts';

test('the worked numbers', () => {
  expect(numbers).toMatchObject({ area: '13', base: '5', d: '2.6', farD: '0', farToBand: '5' });
});

test('shearing keeps the area', () => {
  for (const squared of [0, 0.4, 1])
    expect(situationOf(figures.shear, { squared }).area).toBeCloseTo(13, 9);
});

test('the line test calls a far balloon a hit', () => {
  expect(situationOf(figures.verdict).touching).toBe(false);
  expect(situationOf(figures.verdict, { p: FAR }).touching).toBe(true);
});

test('a wide throw bounces where there is no band, and a straight one off the band', () => {
  const figure = figures['thin-air'];
  const wide = situationOf(figure, figure.cases.wide.params);
  expect([wide.state.balloon.velocity.y < 0, wide.onBand]).toEqual([true, false]);
  expect(situationOf(figure, figure.cases.band.params).onBand).toBe(true);
});
