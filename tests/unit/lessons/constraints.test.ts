import { expect, test } from 'vitest';
import { posedRun, Run } from '../../../src/kit/run/run.ts';
import { figures } from '../../../src/lessons/constraints/figures/index.ts';
import { numbers } from '../../../src/lessons/constraints/numbers.ts';
import { distance, vec, ZERO } from '../../../src/physics/math/vector.ts';
import { drive, situationOf } from '../../support/figures.ts';

const pulled = (figure, grip, to, steps = 60) =>
  drive(new Run(figure), steps, ({ grips }) => grips.set(grip, to));
const sum = (values) => values.reduce((total, value) => total + value);

test('the worked numbers', () => {
  expect(numbers).toMatchObject({
    apart: '5',
    d2: '0.2',
    new1: '(0.3, 0.4)',
    new2: '(2.7, 3.6)',
    pinned: '(2.4, 3.2)',
    fourHalves: '94%',
    hang: '60',
    springConstant: '17',
  });
});

test('it is substeps that keep the rope short, and damping that stops it', () => {
  expect(numbers).toMatchObject({
    ropeSubsteps: '80',
    ropeDamping: '50%',
    plainStretch: '74%',
    fineStretch: '0.005%',
    dampedSwing: '14',
    freeSwing: '230',
  });
  expect(
    posedRun(figures.rope, { params: { damped: false }, step: 1200 }).situation().state.still,
  ).toBe(0);
});

test('the cloth has the settings that the text gives', () => {
  const { world } = situationOf(figures.cloth).state;
  expect(world.settings).toMatchObject({ substeps: 20, damping: 0.8 });
  expect(world.get('links', world.count('links') - 1).breakingStrain).toBe(0.3);
});

test.each([
  [{}, 60],
  [{ mass: 2 }, 120],
  [{ half: true }, 30],
])('a spring stretches in proportion to its load and its length: %o', (params, stretch) => {
  expect(situationOf(figures.spring, params).stretch).toBeCloseTo(stretch, 3);
});

test('a compliant link stops at its stretch only if it keeps its total', () => {
  const errors = (params) => situationOf(figures['running-total'], params).errors;
  expect(errors({})).toEqual([4, 2, 1, 0.5, 0.25]);
  expect(errors({ remember: true })).toEqual([4, 2, 2, 2, 2]);
  expect(errors({ remember: true, give: 0 })).toEqual([4, 0, 0, 0, 0]);
});

test('one pass mends the last link and spreads less error over the rest, and it fades', () => {
  const [start, first, last] = [0, 5, 120].map(
    (step) => situationOf(figures.chain, {}, step).errors,
  );
  expect(first[4]).toBeCloseTo(0, 9);
  expect(Math.min(...first.slice(0, 4))).toBeGreaterThan(0.01);
  expect(sum(first)).toBeLessThan(sum(start));
  expect(Math.max(...last)).toBeLessThan(0.05);
});

test('reversing the order reverses the bias, and the error falls in any order', () => {
  const { lean } = situationOf(figures.order);
  expect(lean).toBeLessThan(-0.1);
  expect(situationOf(figures.order, { order: 'backwards' }).lean).toBeCloseTo(-lean, 9);
  for (const order of ['forwards', 'backwards', 'shuffled'])
    expect(situationOf(figures.order, { order, passes: 12 }).error).toBeLessThan(0.5);
});

test('only the fallback parts joints in one place', () => {
  expect(situationOf(figures.guards, { gap: 0 }).lengths).toEqual([NaN, 0, 0, 4]);
});

test('the pendulum runs down, and less with shorter steps', () => {
  expect(situationOf(figures.drain).lost).toBeGreaterThan(0.8);
  expect(situationOf(figures.drain, { rate: 600 }).lost).toBeLessThan(0.2);
});

test.each([
  ['one', 60],
  ['many', 5.9],
  ['fast', 15],
])('stiffness follows the solver and compliance does not: %s', (name, stretch) => {
  const scene = situationOf(figures.compliance, figures.compliance.cases[name].params);
  expect(scene.softStretch).toBeCloseTo(stretch, 1);
  expect(scene.compliantStretch).toBeCloseTo(60, 1);
});

test('substeps beat passes', () => {
  const { byPasses, bySubsteps } = situationOf(figures.substeps);
  expect(byPasses / bySubsteps).toBeGreaterThan(5);
});

test('the rope follows the hand no further than its length', () => {
  const { joints } = pulled(figures.rope, 'end', vec(400, 380)).situation();
  expect(distance(joints[30], ZERO)).toBeCloseTo(360, 1);
});

test.each(['rope', 'cloth'])('left alone, the %s comes to rest whole', (name) => {
  const { state } = situationOf(figures[name], {}, 1200);
  expect([figures[name].simulation.done(state), state.torn ?? 0]).toEqual([true, 0]);
});

test('a gentle pull leaves the cloth whole, and a hard one tears it', () => {
  expect(pulled(figures.cloth, 'middle', vec(440, 290)).situation().state.torn).toBe(0);
  expect(pulled(figures.cloth, 'middle', vec(480, 425)).situation().state.torn).toBeGreaterThan(8);
});

test('a mouse takes hold of the cloth away from its handles, tears it, and lets go', () => {
  const run = drive(new Run(figures.cloth), 90, ({ pointers }, step) => {
    const at = vec(300, Math.min(425, 150 + 6 * step));
    pointers.set(1, { ...at, id: 1, down: true, touch: false, frame: ZERO });
  });
  expect(run.situation().state.torn).toBeGreaterThan(8);
  expect(drive(run, 1, ({ pointers }) => pointers.clear()).situation().state.held).toBeNull();
});
