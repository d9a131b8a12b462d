import { expect, test } from 'vitest';
import { shotAt } from '../../../src/lessons/curved-paddles/bench.ts';
import { figures } from '../../../src/lessons/curved-paddles/figures/index.ts';
import { numbers } from '../../../src/lessons/curved-paddles/numbers.ts';
import { situationOf } from '../../support/figures.ts';

const caseOf = (name, entry) => situationOf(figures[name], figures[name].cases[entry].params);

test('the worked numbers', () => {
  expect(numbers).toEqual({
    tilt: '11.5°',
    level: '23°',
    flattened: '27°',
    steepened: '73°',
    backwards: '96°',
    trueTilt: '23.6°',
    wrongTilt: '30°',
    struck: '9',
  });
});

test('the five presets are the five worked shots, and each leaves at α + 2θ', () => {
  const shots = Object.keys(figures['five-shots'].cases).map((name) => caseOf('five-shots', name));
  expect(shots.map(({ out }) => out.toFixed(3))).toEqual([
    '23.074',
    '26.926',
    '-11.537',
    '73.074',
    '95.975',
  ]);
  for (const { rise, tilt, out } of shots) expect(out).toBeCloseTo(rise + 2 * tilt, 9);
  expect(shots[2].leaving.y).toBeCloseTo(-shots[2].arriving.y, 5);
});

test('a flat paddle returns the seven balls level, and a bent one fans them', () => {
  const rises = (name) => caseOf('bend', name).state.flights.map(({ ball }) => ball.velocity.y);
  for (const rise of rises('flat')) expect(rise).toBeCloseTo(0, 9);
  expect(rises('bent').every((rise, index, all) => !index || rise > all[index - 1] + 10)).toBe(
    true,
  );
});

test('the centre’s offset sends a large ball off too steeply, and the contact’s doesn’t', () => {
  const wrong = situationOf(figures['whose-offset']);
  expect([wrong.center.y.toFixed(6), wrong.leaves]).toEqual(['50.000000', '60°']);
  expect(caseOf('whose-offset', 'small').leaves).toBe('49.2°');
  expect(caseOf('whose-offset', 'fixed').leaves).toBe('47.2°');
});

test('past a tilt of 45° a level ball goes backwards, and the cut removes that part', () => {
  expect(shotAt(100 * Math.SQRT1_2).out).toBeCloseTo(90, 9);
  expect(caseOf('tips', 'whole').out).toBeGreaterThan(90);
  expect(caseOf('tips', 'cut').out).toBeLessThan(90);
});

test('a ball sinks into a cut end that has no normal of its own', () => {
  expect(situationOf(figures['cut-ends']).sunk).toBe(true);
  const { sunk, state } = caseOf('cut-ends', 'fixed');
  expect([sunk, state.ball.velocity]).toEqual([false, { x: -12, y: 48 }]);
});

test('the limit cuts the wall bounces and forbids the own goal', () => {
  const [free, limited] = [
    situationOf(figures.steepness).state,
    caseOf('steepness', 'limited').state,
  ];
  expect([free.wallBounces, limited.wallBounces]).toEqual([12, 4]);
  expect(limited.ball.velocity.x).toBeCloseTo(200, 6);
  expect(caseOf('steepness', 'backwards').state.ball.position.x).toBeLessThan(-59);
  expect(
    situationOf(figures.steepness, { offset: 45, limit: true }).state.ball.position.x,
  ).toBeGreaterThan(439);
});

test('energy stays the same without the speed-up, and climbs with it', () => {
  const honest = caseOf('energy', 'honest').state;
  expect(honest.rally.returns).toBeGreaterThan(4);
  for (const { y } of honest.energies) expect(y).toBeCloseTo(1, 9);
  const { y } = situationOf(figures.energy).state.energies.at(-1);
  expect(y > 2 && y < 3).toBe(true);
});

test('5 meets 2 and leaves at 9, which the paddle sees as 7 and 7', () => {
  expect(situationOf(figures.swing)).toMatchObject({ before: -5, after: 9 });
  expect(caseOf('swing', 'riding')).toMatchObject({ before: -7, after: 7 });
});

test('a paddle pushes the ball into the wall, unless it gives way', () => {
  expect(situationOf(figures.squeeze).state.ball.position.y).toBeGreaterThan(80);
  for (let speed = 15; speed <= 60; speed += 5)
    expect(
      situationOf(figures.squeeze, { speed, fix: true }).state.ball.position.y,
    ).toBeLessThanOrEqual(70);
});
