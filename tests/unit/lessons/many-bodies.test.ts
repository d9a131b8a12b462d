import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Run } from '../../../src/kit/run/run.ts';
import { CROWDS, GRID_TESTS, gridTests } from '../../../src/lessons/many-bodies/crowd.ts';
import { figures } from '../../../src/lessons/many-bodies/figures/index.ts';
import { numbers } from '../../../src/lessons/many-bodies/numbers.ts';
import { cross, distance, vec } from '../../../src/physics/math/vector.ts';
import { drive, situationOf } from '../../support/figures.ts';

const caseOf = (name, which, step = undefined) =>
  situationOf(figures[name], figures[name].cases[which].params, step);

test('the worked numbers', () => {
  expect(numbers).toEqual({
    reach: '60',
    joints: '300',
    gridTests: '32',
    pairsOfTen: '45',
    pairsOfTwenty: '190',
    pairsOfForty: '780',
    crowdPairs: '49,995,000',
    crowdTests: '22,106',
    speed: '120',
    impulse: '180',
    speedA: '60',
    speedB: '180',
    momentum: '360',
  });
});

test('one cell misses neighbours, and the block misses none', () => {
  expect(situationOf(figures['own-cell']).missed.length).toBeGreaterThan(2);
  expect(caseOf('own-cell', 'block').missed).toEqual([]);
});

test('the size of a cell changes the work and not the answer', () => {
  const [tiny, reach, huge] = ['tiny', 'reach', 'huge'].map((name) => caseOf('cell-size', name));
  const work = ({ average }) => average.cells + average.tests;
  expect([tiny.block.cells, reach.block.cells]).toEqual([169, 9]);
  expect(tiny.tests).toBeLessThan(tiny.block.cells / 2);
  expect(2 * work(reach)).toBeLessThan(Math.min(work(tiny), work(huge)));
  expect(tiny.found.toSorted()).toEqual(huge.found.toSorted());
});

test('a grid’s tests grow with n in a growing room, and with n² in a fixed one', () => {
  const growth = (room) => Math.log10(gridTests(room, 10_000) / gridTests(room, 1000));
  expect(growth('grows')).toBeCloseTo(1, 1);
  expect(growth('fixed')).toBeCloseTo(2, 1);
});

test.each(['grows', 'fixed'])('the plotted counts are the grid’s own: %s', (room) => {
  expect(GRID_TESTS[room]).toEqual(CROWDS.map((n) => gridTests(room, n)));
});

test.each([
  ['equal', 0, 120],
  ['light', -96, 24],
  ['worked', 60, 180],
  ['clay', 72, 72],
])('head on, %s: the balls leave at %d and %d', (name, speedA, speedB) => {
  const [a, b] = caseOf('two-balls', name, 100).state.balls;
  expect(a.velocity.x).toBeCloseTo(speedA, 6);
  expect(b.velocity.x).toBeCloseTo(speedB, 6);
});

test('a glancing blow sends the struck ball along the line of centres', () => {
  const { normal, state } = caseOf('two-balls', 'glancing', 100);
  expect(state.balls[1].velocity.y).toBeLessThan(-10);
  expect(cross(state.balls[1].velocity, normal)).toBeCloseTo(0, 6);
});

test('the big ball follows the hand, and all ten thousand stay in the tank', () => {
  const hand = vec(200, 150);
  const run = drive(new Run(figures['ten-thousand']), 40, ({ grips }) => grips.set('spoon', hand));
  const { balls } = run.situation().state.world.toScene();
  expect(balls).toHaveLength(10_000);
  expect(distance(balls.at(-1).position, hand)).toBeLessThan(1);
  expect(balls.every(({ position: { x, y } }) => x > 0 && x < 650 && y > 0 && y < 590)).toBe(true);
});

test('the ten thousand balls go where they are pinned to go, so that links replay', () => {
  const run = new Run(figures['ten-thousand']);
  run.player.seek(120);
  const { world, stripes } = run.settle().situation().state;
  expect(
    createHash('md5')
      .update(JSON.stringify([world, [...stripes]]))
      .digest('hex'),
  ).toBe('aca30d8159e58c41ac33f2ada647c871');
});
