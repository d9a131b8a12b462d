import { expect, test } from 'vitest';
import { posedRun } from '../../../src/kit/run/run.ts';
import { exercises } from '../../../src/lessons/reflection/exercises/index.ts';
import { figures } from '../../../src/lessons/reflection/figures/index.ts';
import { numbers } from '../../../src/lessons/reflection/numbers.ts';
import { bounceOnTouch } from '../../../src/physics/flawed/sticky-bounce.ts';
import { distanceToSegment } from '../../../src/physics/geometry/segment.ts';
import { distance, dot, vec } from '../../../src/physics/math/vector.ts';
import { situationOf } from '../../support/figures.ts';

const inCase = (name, key) => situationOf(figures[name], figures[name].cases[key].params);

test('the worked numbers', () => {
  expect(numbers).toEqual({
    v: '(3, −4)',
    u: '(1, 0)',
    n: '(0, 1)',
    uDotV: '3',
    nDotV: '−4',
    along: '(3, 0)',
    across: '(0, −4)',
    byDirection: '(3, 4)',
    byNormal: '(3, 4)',
    speed: '5',
    soft: '(3, 2)',
    softSpeed: '3.61',
  });
});

test('the bank shot opens on a miss, and can be made', () => {
  expect(situationOf(figures['bank-shot']).home).toBe(false);
  expect(inCase('bank-shot', 'home').home).toBe(true);
});

test('a tilted band changes both numbers of the velocity', () => {
  const { after } = inCase('split', 'tilted');
  expect(Math.min(Math.abs(after.x - 3), Math.abs(after.y - 4))).toBeGreaterThan(1);
});

test('the two forms agree at any tilt', () => {
  for (const tilt of [-12, -5, 0, 12]) {
    const { byDirection, byNormal } = situationOf(figures['two-forms'], { tilt });
    expect(distance(byDirection, byNormal)).toBeCloseTo(0, 9);
  }
});

test('the first form is right on the side, and wrong at the peg', () => {
  const [side, glancing, end] = ['side', 'glancing', 'end'].map((key) => inCase('peg-hit', key));
  expect(distance(side.wrong, side.right)).toBeCloseTo(0, 9);
  expect(distance(glancing.wrong, glancing.right)).toBeGreaterThan(1);
  expect(distance(end.wrong, end.v)).toBeCloseTo(0, 9);
  expect(dot(end.right, end.v)).toBeCloseTo(-1, 9);
});

test('every aim and heading touches the band', () => {
  for (const aside of [-0.7, 0, 0.76])
    for (const heading of [60, 90, 120, 150, 180]) {
      const { center } = situationOf(figures['peg-hit'], { aside, heading });
      expect(distanceToSegment(center, vec(-6, 0), vec(0, 0))).toBeCloseTo(0.8, 9);
    }
});

test('without the check the balloon is reflected in every frame, and with it once', () => {
  expect(inCase('trapped', 'touch')).toMatchObject({
    overlapping: true,
    state: { reflections: 15 },
  });
  for (const rule of ['check', 'push'])
    expect(inCase('trapped', rule)).toMatchObject({
      overlapping: false,
      state: { reflections: 1 },
    });
});

test('only the push clears the band at once', () => {
  expect(situationOf(figures.trapped, { rule: 'check' }, 8).overlapping).toBe(true);
  expect(situationOf(figures.trapped, { rule: 'push' }, 6).overlapping).toBe(false);
});

test('with no restitution the balloon slides along the band', () => {
  expect(inCase('restitution', 'dead').after).toEqual(vec(3, 0));
});

test('the frame after the first reflection sends the balloon back in', () => {
  const outwards = [6, 7].map(
    (step) => situationOf(figures.trapped, { rule: 'touch' }, step).outwards,
  );
  expect(outwards).toEqual([0.45, -0.45]);
});

test('turning the band by 10° turns the way out by 20°', () => {
  const [before, after] = [5, -5].map((tilt) => {
    const { x, y } = situationOf(figures['bank-shot'], { tilt }).state.balloon.velocity;
    return (Math.atan2(y, x) * 180) / Math.PI;
  });
  expect(before - after).toBeCloseTo(20, 6);
});

test('both balloons stick on a reader’s unchecked bounce, and get away on the right one', () => {
  const { figure, reference } = exercises['free-the-balloon'];
  const clearWith = (bounceOffSegment) => {
    const run = posedRun(figure, { step: 0 });
    run.use({ bounceOffSegment });
    run.player.seek(14);
    const { flights } = run.settle().situation().state;
    return flights.map(({ theirs }) => Math.abs(theirs.position.y) > theirs.radius);
  };
  expect(clearWith(bounceOnTouch)).toEqual([false, false]);
  expect(clearWith(reference)).toEqual([true, true]);
});
