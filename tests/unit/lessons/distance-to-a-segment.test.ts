import { expect, test } from 'vitest';
import { handlesOf } from '../../../src/kit/run/handles.ts';
import { Run } from '../../../src/kit/run/run.ts';
import { figures } from '../../../src/lessons/distance-to-a-segment/figures/index.ts';
import { numbers } from '../../../src/lessons/distance-to-a-segment/numbers.ts';
import { projectDividingOnce } from '../../../src/physics/flawed/divided-once.ts';
import { vec } from '../../../src/physics/math/vector.ts';
import { situationOf } from '../../support/figures.ts';

const inCase = (id, name) => situationOf(figures[id], figures[id].cases[name].params);

test('the worked numbers', () => {
  expect(numbers).toEqual({
    a: '(1, 1)',
    b: '(5, 4)',
    p: '(2, 5)',
    product: '16',
    length: '5',
    shadow: '3.2',
    tHat: '0.64',
    closest: '(3.56, 2.92)',
    d: '2.6',
    far: '(9, 7)',
    farTHat: '2',
    farTStar: '1',
    farClosest: '(5, 4)',
    farD: '5',
  });
});

test('line and segment agree beside the band, and not past a peg', () => {
  const beside = inCase('two-answers', 'beside');
  expect(beside.toLine).toBeCloseTo(beside.d, 9);
  const far = inCase('two-answers', 'far');
  expect(far.toLine).toBeCloseTo(0.86, 9);
  expect(far.d).toBeCloseTo(4.110961, 6);
});

test('the bead is on the band from 0 to 1', () => {
  expect(inCase('slide', 'half').s).toEqual(vec(3, 2.5));
  const names = ['behind', 'start', 'end', 'past'];
  expect(names.map((name) => inCase('slide', name).onBand)).toEqual([false, true, true, false]);
});

test.each([
  ['unit', 3.2, 3.2],
  ['worked', 16, 0.64],
  ['long', 25.6, 0.4],
])('the %s band changes the dot product and t, but not the shadow', (name, product, tHat) => {
  const scene = inCase('rulers', name);
  expect(scene.product).toBeCloseTo(product, 9);
  expect(scene.shadow).toBeCloseTo(3.2, 9);
  expect(scene.tHat).toBeCloseTo(tHat, 9);
});

test('dividing once runs ahead on a long band, lags on a short one, and hides at length 1', () => {
  const atMiddle = (length) => projectDividingOnce(vec(length / 2, 3), vec(0, 0), vec(length, 0));
  expect([4, 0.5, 1].map(atMiddle)).toEqual([2, 0.25, 0.5]);
});

test('behind peg a the projection is negative, and is clamped to 0', () => {
  expect(inCase('project', 'behind').tHat).toBeLessThan(0);
  expect(inCase('clamp', 'behind').tHat).toBeLessThan(0);
  expect(inCase('clamp', 'behind')).toMatchObject({ tStar: 0, closest: vec(1, 1) });
});

test.each(['beside', 'beyond'])('%s the band, no tape is shorter than the clamped one', (name) => {
  const { p, reading, d } = inCase('valley', name);
  expect(reading).toBeCloseTo(d, 9);
  for (let tenths = 0; tenths <= 10; tenths++)
    expect(situationOf(figures.valley, { p, t: tenths / 10 }).reading).toBeGreaterThanOrEqual(d);
});

test('each region has its own closest part, and hits stop at the capsule', () => {
  const at = (x, y) => situationOf(figures.regions, { a: vec(2, 3), b: vec(6, 3), p: vec(x, y) });
  expect(at(1, 3)).toMatchObject({ nearest: 'peg a', touching: true });
  expect(at(4, 4)).toMatchObject({ nearest: 'the foot', touching: true });
  expect(at(6.8, 3.8)).toMatchObject({ nearest: 'peg b', touching: false });
});

test('dragging the pegs together loses the hit, and the guard brings it back', () => {
  const figure = figures['one-hole'];
  const run = new Run(figure).settle();
  expect(run.situation().touching).toBe(true);
  handlesOf(run)
    .find(({ name }) => name === 'b')
    .drag(vec(3.1, 3.1), 0);
  expect(run.settle().situation()).toMatchObject({ lengthSquared: 0, d: NaN, touching: false });
  expect(figure.values(run.situation())).toMatchObject({ tHat: '0 ÷ 0', d: 'not a number' });
  run.set({ guard: true });
  expect(run.settle().situation().touching).toBe(true);
  expect(run.situation().d).toBeCloseTo(0.984886, 6);
});
