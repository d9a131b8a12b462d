import { expect, test } from 'vitest';
import { posedRun } from '../../../src/kit/run/run.ts';
import writeIt from '../../../src/lessons/tunnelling/exercises/write-it.ts';
import { figures } from '../../../src/lessons/tunnelling/figures/index.ts';
import { numbers } from '../../../src/lessons/tunnelling/numbers.ts';
import { sweep } from '../../../src/lessons/tunnelling/setting.ts';
import { misses } from '../../../src/lessons/tunnelling/trials.ts';
import { moveInSubsteps, moveThenLook } from '../../../src/physics/flawed/tunnelling.ts';
import { distance } from '../../../src/physics/math/vector.ts';
import { drive, situationOf } from '../../support/figures.ts';

function caseOf(name, entry) {
  const { params, step } = figures[name].cases[entry];
  return situationOf(figures[name], params, step);
}

const error = ({ state }) => distance(state.ball.position, state.truth.position);

test('the worked numbers', () => {
  expect(numbers).toMatchObject({
    reach: '7',
    zone: '14',
    safeSpeed: '420',
    fast: '28',
    fastThrough: '75',
    fastUnseen: '50',
    safeWithFour: '28',
    sideT: '0.45',
    endT: '0.46',
    endNormal: '(−0.8, 0.6)',
    firstT: '0.2',
    left: '0.8',
    secondShare: '0.75',
    secondT: '0.8',
    cornerEnd: '(45, 85)',
    onceEnd: '(45, 105)',
  });
});

test('a slow ball bounces, a faster one is pushed through, and a fast one is never seen', () => {
  expect(caseOf('slip', 'slow').through).toBe(false);
  expect(caseOf('slip', 'pushed').x).toBe(7);
  expect(caseOf('slip', 'before').x).toBe(-8);
  expect(caseOf('slip', 'after').x).toBe(12);
  expect(caseOf('slip', 'fixed').x).toBeCloseTo(-66, 6);
});

test('the measured misses follow the formula, and a sweep has none', () => {
  for (const thickness of [0, 4, 16]) {
    const reach = 5 + thickness / 2;
    for (let speed = 1; speed <= 50; speed++) {
      const { through, unseen } = misses(moveThenLook, speed, thickness);
      expect(Math.abs(through - 100 * Math.max(0, 1 - reach / speed))).toBeLessThan(1);
      expect(Math.abs(unseen - 100 * Math.max(0, 1 - (2 * reach) / speed))).toBeLessThan(1);
      expect(misses(sweep, speed, thickness).through).toBe(0);
    }
  }
});

test('substeps only raise the speed at which the wall fails', () => {
  const four = (ball, dt, walls) => moveInSubsteps(ball, dt, walls, 4);
  expect(misses(four, 28, 4).through).toBe(0);
  expect(misses(four, 29, 4).through).toBeGreaterThan(0);
  const fates = ['one', 'four', 'faster', 'fixed'].map((name) => caseOf('substeps', name).through);
  expect(fates).toEqual([true, false, true, false]);
});

test('the time of impact is the same whoever has the radius', () => {
  expect(caseOf('morph', 'ray').hit.t).toBeCloseTo(caseOf('morph', 'circle').hit.t, 12);
});

test('the flat side can be missed in three ways', () => {
  const verdicts = ['worked', 'away', 'short', 'past'].map(
    (name) => caseOf('flat-side', name).verdict,
  );
  expect(verdicts).toEqual(['hit', 'not closing', 'falls short', 'past the end']);
  expect(caseOf('flat-side', 'worked').t).toBe(0.45);
});

test('open ends let the wall into the ball', () => {
  const threaded = ['clear', 'entering', 'fixed'].map((name) => caseOf('open-ends', name).threaded);
  expect(threaded).toEqual([false, true, false]);
});

test('the round end has a 3, 4, 5 triangle, a graze and a miss', () => {
  expect(caseOf('round-end', 'worked')).toMatchObject({ ahead: 50, aside: 3, half: 4 });
  expect(caseOf('round-end', 'graze').half).toBe(0);
  expect(caseOf('round-end', 'miss').hit).toBeNull();
});

test('only sweeping again keeps up with a real ball at full speed', () => {
  expect(caseOf('rest-of-step', 'stop').state.ball.position).toEqual({ x: 5, y: 65 });
  expect(error(caseOf('rest-of-step', 'slow'))).toBeCloseTo(0, 6);
  expect(error(caseOf('rest-of-step', 'once'))).toBeCloseTo(20, 6);
  expect(error(caseOf('rest-of-step', 'again'))).toBe(0);
});

test('both boxes hold a gentle ball, and only the swept one holds a fast ball', () => {
  expect(situationOf(figures['any-speed'], { speed: 400 }, 60).state.escaped).toBe(false);
  expect(situationOf(figures['any-speed']).state.escaped).toBe(true);
  const { state, bounces } = caseOf('any-speed', 'million');
  expect(state.escaped).toBe(true);
  expect(bounces).toBeGreaterThan(100);
  expect(Math.abs(state.swept.position.x - 65)).toBeLessThan(58);
  expect(Math.abs(state.swept.position.y - 45)).toBeLessThan(38);
});

test('in the code exercise, the starter tunnels and the right sweep leaves by the open end', () => {
  const endWith = (sweepSide) => {
    const run = posedRun(writeIt.figure, { step: 0 });
    run.use({ sweepSide });
    drive(run, 8, () => {});
    return run.situation();
  };
  expect(endWith(writeIt.reference).astray).toBe(false);
  expect(endWith(writeIt.reference).state.ball.position.x).toBeGreaterThan(112);
  const tunnelled = endWith(writeIt.mistakes[0].wrong);
  expect(tunnelled.astray).toBe(true);
  expect(tunnelled.state.ball.position.y).toBeGreaterThan(51);
});

test('a step at a million pixels a second holds a few hundred bounces', () => {
  expect(caseOf('any-speed', 'million').bounces).toBe(314);
});
