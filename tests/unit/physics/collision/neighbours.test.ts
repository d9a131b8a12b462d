import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cellOf,
  gridNear,
  gridOf,
  gridPairs,
  pairsAmong,
  scanNear,
  scanPairs,
} from '../../../../src/physics/collision/neighbours.ts';
import { vec } from '../../../../src/physics/math/vector.ts';

// Quarters are exact, and often land on a border or at exactly the reach.
const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((n) => n / 4);
const place = fc.record({ x: quarters(-20, 20), y: quarters(-20, 20) });
const crowd = fc.array(place, { maxLength: 60, size: 'max' });
const sorted = (found) => found.map(String).sort();

test('cells round down on both sides of zero', () => {
  expect(cellOf(vec(250, 143), 60)).toEqual(vec(4, 2));
  expect(cellOf(vec(-1, 60), 60)).toEqual(vec(-1, 1));
});

test('a scan includes a point at exactly the reach', () => {
  const points = [vec(3, 4), vec(4, 4), vec(0, 0)];
  expect(scanNear(points, vec(0, 0), 5)).toEqual({ found: [0, 2], tests: 3 });
  expect(scanPairs(points, 5)).toEqual({
    found: [
      [0, 1],
      [0, 2],
    ],
    tests: 3,
  });
});

test('a grid of any size finds what a scan finds, with no more tests', async () => {
  await fc.assert(
    fc.property(crowd, place, quarters(0, 12), quarters(1, 30), (points, p, reach, size) => {
      const grid = gridNear(points, gridOf(points, size), p, reach);
      const scan = scanNear(points, p, reach);
      expect(sorted(grid.found)).toEqual(sorted(scan.found));
      expect(grid.tests).toBeLessThanOrEqual(scan.tests);
    }),
  );
});

test('a grid finds each pair that a scan finds, once', async () => {
  await fc.assert(
    fc.property(crowd, quarters(0.25, 12), (points, reach) => {
      const [grid, scan] = [gridPairs(points, reach), scanPairs(points, reach)];
      expect(sorted(grid.found)).toEqual(sorted(scan.found));
      expect(grid.tests).toBeLessThanOrEqual(scan.tests);
      expect(scan.tests).toBeCloseTo(pairsAmong(points.length));
    }),
  );
});

test('a heap in one cell costs as much as a scan', () => {
  expect(gridPairs(Array(20).fill(vec(1, 1)), 5).tests).toBe(190);
});
