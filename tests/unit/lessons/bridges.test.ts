import { expect, test } from 'vitest';
import { worldOf } from '../../../src/games/bridge/crossing.ts';
import { zigzagBridge } from '../../../src/games/bridge/samples.ts';
import { posedRun } from '../../../src/kit/run/run.ts';
import { figures } from '../../../src/lessons/bridges/figures/index.ts';
import { guide } from '../../../src/lessons/bridges/guide.ts';
import { numbers } from '../../../src/lessons/bridges/numbers.ts';
import { newSpan } from '../../../src/lessons/bridges/span.ts';
import { stiffnessFor } from '../../../src/physics/links/link.ts';
import { distance, vec } from '../../../src/physics/math/vector.ts';
import { World } from '../../../src/physics/world/world.ts';
import { poseOf } from '../../../src/teaching/guide.ts';
import { situationOf } from '../../support/figures.ts';

const caseOf = (name, which, step) =>
  situationOf(figures[name], figures[name].cases[which].params, step);

test('the worked numbers', () => {
  expect(numbers).toEqual({
    gravity: '360',
    metre: '36',
    spanMetres: '2.5',
    sagCentimetres: '17',
    shuffledSag: '6.2',
    lorryMass: '60',
    openSag: '6.1',
    bracedSag: '0.2',
    sagRatio: '30',
    stretched: '1%',
    squeezed: '−1%',
    breaking: '2%',
    leftAfterTwo: '42',
    leftAfterTen: '1.3',
    shareAt30: '0.58',
    shareAt144: '0.16',
  });
});

test('the square folds with every link its own length; the triangle and the braced square stand', () => {
  const { square, triangle, moved } = situationOf(figures.fold);
  expect(moved).toBeGreaterThan(20);
  for (const { from, to } of square.links)
    expect(distance(square.joints[from].position, square.joints[to].position)).toBeCloseTo(40, 3);
  expect(distance(triangle.joints[2].position, vec(20, 34.64))).toBeLessThan(0.001);
  expect(caseOf('fold', 'braced').moved).toBeLessThan(0.001);
});

test('the truss has 28 links or 37, and full stiffness helps only a little', () => {
  expect([false, true].map((braced) => newSpan(braced).truss.links.length)).toEqual([28, 37]);
  expect(caseOf('truss', 'rigid', 120).state.deepest).toBeCloseTo(4.94, 2);
});

test('the shuffled truss sags as the text says', () => {
  expect(caseOf('truss', 'shuffled', 120).state.deepest.toFixed(1)).toBe(numbers.shuffledSag);
});

test('the engine splits a wheel’s push between two joints as the figure does', () => {
  const world = new World({
    version: 1,
    substeps: 1,
    joints: [{ position: vec(0, 0) }, { position: vec(100, 0) }],
    links: [{ from: 0, to: 1, solid: true }],
    balls: [{ position: vec(25, -6), velocity: vec(0, 1), radius: 6, restitution: 0 }],
  });
  world.step(1 / 60);
  const [a, b] = [0, 1].map((joint) => world.get('joints', joint).position.y);
  const { loads } = situationOf(figures.wheel, { t: 0.25 });
  expect(a / (a + b)).toBeCloseTo(loads[0], 3);
  expect(b / (a + b)).toBeCloseTo(loads[1], 3);
});

test('the bridges have the settings that the text gives', () => {
  expect(situationOf(figures.strain).world.settings.substeps).toBe(40);
  expect(situationOf(figures.collapse).state.world.settings).toMatchObject({
    substeps: 10,
    damping: 0.7,
  });
});

test('the top is squeezed, mid-road is stretched, and the slanting links take turns', () => {
  const { world, compression } = caseOf('strain', 'middle');
  const { joints, links } = zigzagBridge(40);
  const signsAt = (height) =>
    links.flatMap(({ from, to }, link) =>
      joints[from].y + joints[to].y === 2 * height ? Math.sign(world.strain(link)) : [],
    );
  expect(signsAt(-40)).toEqual([-1, -1, -1, -1]);
  expect(signsAt(0)[2]).toBe(1);
  expect(signsAt(-20).slice(0, 4)).toEqual([-1, 1, -1, 1]);
  expect(caseOf('strain', 'end').compression / compression).toBeLessThan(0.4);
});

test('a central load strains both halves alike', () => {
  const { world } = caseOf('strain', 'middle');
  // The two middle links of the top edge.
  expect(world.strain(7) / world.strain(11)).toBeCloseTo(1, 1);
});

test('a shallow truss breaks and drops the lorry, and a deep one carries it', () => {
  expect(situationOf(figures.collapse).state.firstBreak).toMatchObject({ from: 6, to: 8 });
  expect(situationOf(figures.collapse, {}, 260).state.splash).not.toBeNull();
  const { firstBreak, world } = caseOf('collapse', 'deep', 260).state;
  expect([firstBreak, world.get('balls', 0).position.x > 200]).toEqual([null, true]);
});

test('a link of full reach has a stiffness of 0.3', () => {
  const world = worldOf(zigzagBridge(40));
  const { compliance, length } = world.get('links', 0);
  expect(stiffnessFor((compliance * 60) / length, 2, 1 / 60 / world.settings.substeps)).toBeCloseTo(
    0.3,
    2,
  );
});

test('the preview finds two joints, one or none', () => {
  expect(['crowded', 'one', 'none'].map((name) => caseOf('nearest', name).found.length)).toEqual([
    2, 1, 0,
  ]);
});

test('screens disagree until the share allows for the frame’s length', () => {
  const left = (timed) =>
    situationOf(figures['frame-rates'], { timed }).gaps.map((run) => run.at(-1).y.toFixed(2));
  expect(left(false)).toEqual(['0.00', '1.35', '11.60']);
  expect(left(true)).toEqual(['1.35', '1.35', '1.35']);
});

test('the slide about closing a gap opens with one', () => {
  const stop = guide.stops.find(({ figure }) => figure === 'easing');
  const { gap } = posedRun(figures.easing, poseOf(figures.easing, stop)).situation();
  expect(gap).toBeGreaterThan(100);
});
