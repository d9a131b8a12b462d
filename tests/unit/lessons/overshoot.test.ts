import { expect, test } from 'vitest';
import { figures } from '../../../src/lessons/overshoot/figures/index.ts';
import { numbers } from '../../../src/lessons/overshoot/numbers.ts';
import { situationOf } from '../../support/figures.ts';

function caseOf(name, entry) {
  const { params, step } = figures[name].cases[entry];
  return situationOf(figures[name], params, step);
}

test('the worked numbers', () => {
  expect(numbers).toMatchObject({
    flipped1: '(90, −10)',
    flipped2: '(80, 10)',
    overshoot: '15',
    folded1: '(90, 20)',
    folded2: '(80, 40)',
    unfolded: '200',
    room: '80',
    escape: '120',
    floorSpeed: '303',
    oneFold: '−20',
    twoFolds: '40',
    gap: '1',
    fallSpeed: '300',
    sunk: '4',
    foldedPeak: '54',
    timedHeight: '4',
    timedSpeed: '290',
    timedPeak: '46',
    stillFrames: '84',
  });
});

test('the flipped ball turns inside the ceiling, less deeply with more frames', () => {
  const buried = caseOf('frames', 'buried');
  expect(buried.state.ball.position).toEqual(buried.buried);
  expect(buried.depth).toBeCloseTo(11.857, 3);
  expect(caseOf('frames', 'smooth').depth).toBeCloseTo(0.2, 6);
});

test('the flip shifts the path by an amount that depends on the start, and the fold doesn’t', () => {
  expect(caseOf('close-up', 'second').error).toBeCloseTo(30, 6);
  expect(caseOf('close-up', 'lucky').error).toBeCloseTo(2, 6);
  expect(caseOf('close-up', 'fixed').error).toBeCloseTo(0, 6);
});

test('at every speed the folded ball stays in its ring and the flipped one drifts', () => {
  for (let speed = 2; speed <= 14; speed++) {
    const scenes = [50, 100, 150].map((step) =>
      situationOf(figures['side-by-side'], { speed }, step),
    );
    expect(Math.max(...scenes.map(({ foldError }) => foldError))).toBeLessThan(1e-5);
    expect(Math.max(...scenes.map(({ flipError }) => flipError))).toBeGreaterThan(2);
  }
});

test('the overshoot points into the room, and a corner is two folds', () => {
  expect(caseOf('corner', 'floor').overshoot).toEqual({ x: 0, y: -15 });
  expect(caseOf('corner', 'corner').folded).toEqual({ x: 76, y: 21 });
});

test('a leaving ball is trapped by the flip, sent back by a blind fold and freed by the check', () => {
  const heights = (rule) =>
    situationOf(figures.stuck, { rule }, 5).state.trial.frames.map(({ y }) => y);
  expect(heights('flip')).toEqual([-2, 0, -2, 0, -2, 0]);
  expect(heights('blind')).toEqual([-2, 10, 8, 6, 6, 8]);
  expect(heights('checked')).toEqual([-2, 5, 7, 9, 11, 13]);
});

test('restitution scales the second overshoot', () => {
  expect([0, 0.6, 1].map((e) => situationOf(figures['soft-wall'], { e }).folded)).toEqual([
    5, 14, 20,
  ]);
});

test('one fold loses a fast ball, and two bring it back moving right', () => {
  expect(['once', 'worse', 'fixed'].map((entry) => caseOf('long-step', entry).x)).toEqual([
    -20, 190, 40,
  ]);
  expect(caseOf('long-step', 'fixed').state.ball.velocity.x).toBe(150);
  expect([120, 125].map((speed) => situationOf(figures['long-step'], { speed }, 1).x)).toEqual([
    10, 5,
  ]);
});

test('folding under gravity gains energy, within the plot, and the timed bounce keeps it', () => {
  expect(caseOf('gravity', 'before').height).toBeCloseTo(1, 9);
  expect(caseOf('gravity', 'after').energy).toBeCloseTo(54.278, 3);
  for (let drop = 20; drop <= 50; drop++) {
    const { energy } = situationOf(figures.gravity, { drop });
    expect(energy).toBeGreaterThan(drop + 5);
    expect(energy).toBeLessThan(100);
    expect(situationOf(figures.gravity, { drop, fix: true }).energy).toBeCloseTo(drop, 6);
  }
});

test('a step a frame follows the screen, and a fixed step doesn’t', () => {
  const travel = (fix) =>
    situationOf(figures.screens, { fix }).state.screens.map(({ game }) => game.world.position.x);
  expect(travel(false)).toEqual([60, 120, 288]);
  expect(travel(true)).toEqual([120, 120, 120]);
});

test('on the fast screen, a fixed step holds each position for two frames or three', () => {
  const { drawnAt } = situationOf(figures.screens, { fix: true }).state.screens.at(-1);
  const held = [...new Set(drawnAt)].map((x) => drawnAt.filter((at) => at === x).length);
  // The last position is reached in the second's last frame.
  expect(new Set(held.slice(0, -1))).toEqual(new Set([2, 3]));
});

test('the numbers that the exercises and the guide quote from figures', () => {
  const depthAt = (rate) => situationOf(figures.frames, { rate }, rate).depth;
  expect([5, 6, 7, 8, 9, 10, 11, 12, 13, 14].filter((rate) => depthAt(rate) < 1)).toEqual([11]);
  expect(depthAt(12)).toBeCloseTo(5, 6);
  expect(situationOf(figures['side-by-side'], { speed: 3 }, 150).flipError).toBeGreaterThan(10);
});
