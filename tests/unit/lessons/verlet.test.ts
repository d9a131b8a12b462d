import { expect, test } from 'vitest';
import { figures } from '../../../src/lessons/verlet/figures/index.ts';
import { numbers } from '../../../src/lessons/verlet/numbers.ts';
import { GIANT_RADIUS, launch } from '../../../src/lessons/verlet/orbits.ts';
import { distance, length, vec } from '../../../src/physics/math/vector.ts';
import { inverseCubePull } from '../../../src/physics/motion/star.ts';
import { verletPath } from '../../../src/physics/motion/verlet-path.ts';
import { situationOf } from '../../support/figures.ts';

const caseOf = (name, key) =>
  situationOf(figures[name], figures[name].cases[key].params, figures[name].cases[key].step);

test('the worked numbers', () => {
  expect(numbers).toEqual({
    next: '(7, 4)',
    lifted: '(7, 5)',
    eulerError: '359 km',
    eulerGain: '2',
    semiError: '12 km',
    semiGain: '2',
    verletError: '86 m',
    verletGain: '4',
    rk4Error: '0.2 mm',
    rk4Gain: '16',
    semiStray: '0.099',
    verletStray: '0.021',
    plainStray: '0.100',
    circular: '3.162',
    three: '(−0.24, −0.23)',
    four: '(0.87, 2.52)',
  });
});

test('some of the fountain hits the star, and the rest comes home together', () => {
  for (const params of [
    {},
    { speed: 0.5 },
    { from: vec(-0.6, 0) },
    { from: vec(-1.7, 0.7), speed: 0.8 },
  ]) {
    const { planets, from } = situationOf(figures.fountain, params);
    const survivors = planets.filter(({ survives }) => survives);
    expect(survivors.length).toBeLessThan(planets.length);
    for (const { path } of survivors) expect(distance(path.at(-1), from)).toBeLessThan(0.1);
  }
});

test('a throw is exact only with the half nudge', () => {
  expect(situationOf(figures.throw).error).toBeCloseTo(1.8, 9);
  expect(situationOf(figures.throw, { rate: 30 }).error).toBeLessThan(0.4);
  for (const key of ['careful', 'coarse']) expect(caseOf('throw', key).error).toBeCloseTo(0, 9);
});

test('a changed step changes the speed, unless the ball is restarted', () => {
  const sideways = ({ after, dt }) => (after[1].x - after[0].x) / dt;
  expect(sideways(caseOf('step-change', 'halved'))).toBeCloseTo(10, 9);
  expect(sideways(caseOf('step-change', 'doubled'))).toBeCloseTo(2.5, 9);
  expect(caseOf('step-change', 'repaired').error).toBeCloseTo(0, 9);
});

test('Euler spirals out, and semi-implicit Euler doesn’t', () => {
  expect(situationOf(figures.tangents).reach).toBeGreaterThan(2);
  expect(caseOf('tangents', 'fine').reach).toBeGreaterThan(1.4);
  expect(caseOf('tangents', 'semi').reach).toBeCloseTo(1, 1);
});

test('Euler gains energy, RK4 leaks it, and the other two keep it', () => {
  const swing = (key) =>
    Math.max(...caseOf('methods', key).energies.map(({ y }) => Math.abs(y + 0.5)));
  expect(caseOf('methods', 'euler').energy).toBeGreaterThan(-0.3);
  expect(swing('semi')).toBeLessThan(0.15);
  expect(swing('verlet')).toBeLessThan(swing('semi') / 3);
  expect(caseOf('methods', 'rk4').energy).toBeLessThan(-0.502);
  expect(caseOf('methods', 'coarse').energy).toBeLessThan(-0.6);
});

test('the text quotes the strays that the figure shows', () => {
  expect(caseOf('methods', 'semi').stray.toFixed(3)).toBe(numbers.semiStray);
  expect(caseOf('methods', 'verlet').stray.toFixed(3)).toBe(numbers.verletStray);
});

test('on a circle, the nudge is the move squared over the radius, and points at the star', () => {
  for (const turn of [20, 29, 50]) {
    const { move, nudge, coasted, next } = situationOf(figures.circling, { turn });
    expect(nudge).toBeCloseTo(move * move, 9);
    expect(coasted.x).toBeCloseTo(next.x, 9);
  }
});

test('two launches under the inverse cube, to six decimals', () => {
  expect(distance(launch(3, 'cube', 100)[100], vec(-0.23907, -0.230359))).toBeLessThan(1e-6);
  expect(distance(launch(4, 'cube', 100)[100], vec(0.87102, 2.519151))).toBeLessThan(1e-6);
});

test('only the inverse square keeps its planets', () => {
  const falling = launch(3, 'cube', 200);
  expect(falling.length).toBeLessThan(110);
  expect(length(falling.at(-1)!)).toBeCloseTo(GIANT_RADIUS, 9);
  expect(length(launch(4, 'cube', 2000)[2000])).toBeGreaterThan(40);
  expect(length(caseOf('family', 'circular').position)).toBeGreaterThan(1.05);
  for (let v = 0; v < 3.1; v += 0.05)
    expect(length(launch(v, 'cube', 400).at(-1)!)).toBeCloseTo(GIANT_RADIUS, 9);
  for (const v of [2, 3, 4]) {
    const path = launch(v, 'square', 5000);
    expect(path).toHaveLength(5001);
    expect(Math.max(...path.map(length))).toBeLessThan(4.1);
  }
});

test('stepping on through the star flings a body out', () => {
  const path = verletPath(vec(-1, 0.03), vec(-1, 0), inverseCubePull, Math.sqrt(0.001), 200);
  expect(length(path[105])).toBeLessThan(GIANT_RADIUS);
  expect(length(path[200])).toBeGreaterThan(0.9);
});
