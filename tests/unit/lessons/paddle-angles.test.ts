import { expect, test } from 'vitest';
import { figures } from '../../../src/lessons/paddle-angles/figures/index.ts';
import { numbers } from '../../../src/lessons/paddle-angles/numbers.ts';
import { slopeOf } from '../../../src/lessons/paddle-angles/rally.ts';
import { playRallies } from '../../../src/lessons/paddle-angles/trials.ts';
import { distance } from '../../../src/physics/math/vector.ts';
import { situationOf } from '../../support/figures.ts';

function caseOf(name, entry) {
  const { params, step } = figures[name].cases[entry];
  return situationOf(figures[name], params, step);
}
const heading = ({ x, y }) => (Math.atan2(y, x) * 180) / Math.PI;

test('the worked numbers', () => {
  expect(numbers).toEqual({
    angle: '22.5°',
    shot: '(277, 115)',
    steepAcross: '212',
    hurried: '424',
    unclamped: '51°',
    backwards: '96°',
    clamped: '45°',
    boldWon: '12%',
    boldLost: '5%',
    rashWon: '12%',
    rashLost: '28%',
  });
});

test('no aim changes a flat rally, every aim changes a steered one, and nobody misses', () => {
  const flat = situationOf(figures['dull-rally']).state;
  expect(slopeOf(flat)).toBeCloseTo(Math.PI / 9, 9);
  const firstShots = new Set();
  for (let aim = -35; aim <= 35; aim++) {
    const { ball } = situationOf(figures['dull-rally'], { aim }).state;
    expect(distance(ball.position, flat.ball.position)).toBeLessThan(1e-6);
    const { state } = situationOf(figures['aimed-rally'], { aim });
    for (const { x } of [...state.turns, state.ball.position])
      expect(Math.abs(x)).toBeLessThan(300.001);
    firstShots.add(state.turns[2].x.toFixed(2) + state.turns[2].y.toFixed(2));
  }
  expect(firstShots.size).toBe(71);
});

test('the fan ignores how the balls arrive', () => {
  for (const rise of [-60, 0, 60]) {
    const { shots } = situationOf(figures.fan, { rise });
    expect(shots.map(({ way }) => Number(heading(way).toFixed(6)))).toEqual([
      -45, -22.5, 0, 22.5, 45,
    ]);
  }
});

test('a clipped ball goes backwards until the scale is clamped', () => {
  const headings = ['mild', 'backwards', 'fixed'].map((name) =>
    heading(caseOf('clipped', name).state.ball.velocity).toFixed(3),
  );
  expect(headings).toEqual(['50.625', '96.000', '80.000']);
});

test('a late paddle rattles the ball, then flattens the shot, then hits it once', () => {
  expect(caseOf('late-paddle', 'punctual').state.hits).toHaveLength(1);
  expect(situationOf(figures['late-paddle'], {}, 11).state.hits).toHaveLength(0);
  expect(caseOf('late-paddle', 'caught').state.hits).toHaveLength(1);
  expect(situationOf(figures['late-paddle'], {}, 13).state.ball.velocity.x).toBeLessThan(0);
  expect(situationOf(figures['late-paddle']).state.hits.length).toBeGreaterThan(8);

  const away = caseOf('late-paddle', 'away').state;
  expect(away.hits.length).toBeGreaterThan(2);
  expect(heading(away.ball.velocity)).toBeLessThan(25);
  const fixed = caseOf('late-paddle', 'fixed').state;
  expect(fixed.hits).toHaveLength(1);
  expect(heading(fixed.ball.velocity)).toBeCloseTo(45, 9);
});

test('stopping at the hit loses the rest of the step for good', () => {
  expect(caseOf('rest-of-step', 'early').behind).toBeCloseTo(40, 6);
  expect(situationOf(figures['rest-of-step']).behind).toBeCloseTo(40, 6);
  expect(caseOf('rest-of-step', 'late').behind).toBeCloseTo(5, 6);
  expect(caseOf('rest-of-step', 'fixed').behind).toBe(0);
});

test.each([1, 2, 3, 4, 5])('what is said of risk and reward holds with seed %i', (seed) => {
  const play = (name) => {
    const { aim, wobble } = figures.risk.cases[name].params;
    return playRallies(aim, wobble, seed);
  };
  expect(play('safe').won + play('safe').lost).toBeLessThan(0.05);
  for (const name of ['bold', 'steady']) expect(play(name).won).toBeGreaterThan(play(name).lost);
  for (const name of ['rash', 'shaky']) expect(play(name).lost).toBeGreaterThan(play(name).won);
});

test('the shortcut’s shot has the same angle and a greater speed', () => {
  const { shot, hurried } = caseOf('same-speed', 'steepest');
  expect(Math.hypot(shot.x, shot.y)).toBeCloseTo(300, 9);
  expect(distance(hurried, { x: 300, y: 300 })).toBeLessThan(1e-9);
});

test.each([1, 2, 3, 4, 5])('shaky hands lose by aiming at 35, with seed %i', (seed) => {
  const { won, lost } = playRallies(35, 14, seed);
  expect(lost).toBeGreaterThan(won);
});

test('an arc as long as the radius is a radian, and half a turn is π', () => {
  expect(caseOf('radians', 'one').radians).toBeCloseTo(1, 1);
  expect(caseOf('radians', 'half').radians).toBeCloseTo(Math.PI, 9);
});

test('the bounce’s change gives the steered shot, and the wind adds to it in either order', () => {
  const calm = caseOf('changes', 'calm').after;
  expect(distance(calm.velocity, { x: 277.164, y: 114.805 })).toBeLessThan(0.001);
  expect(calm.position).toEqual({ x: 10, y: 20 });
  for (const { after } of [situationOf(figures.changes), caseOf('changes', 'swapped')])
    expect(distance(after.velocity, { x: 277.164, y: 34.805 })).toBeLessThan(0.001);
});
