import { expect, test } from 'vitest';
import { figures } from '../../../src/lessons/bricks/figures/index.ts';
import { numbers } from '../../../src/lessons/bricks/numbers.ts';
import { situationOf } from '../../support/figures.ts';

const caseOf = (figure, name) =>
  situationOf(
    figures[figure],
    figures[figure].cases[name].params,
    figures[figure].cases[name].step,
  );
const velocityOf = ({ state }) => state.ball.velocity;
const near = (x, y) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });

test('the worked numbers', () => {
  expect(numbers).toEqual({
    p: '(11, 1)',
    closest: '(8, 2)',
    d: '3.16',
    overreach: '41',
    falling: '(0, 8)',
    cornerTime: '0.75',
    cornerNormal: '(−0.6, −0.8)',
    cornerDot: '−6.4',
    cornerPush: '12.8',
    cornerVelocity: '(−7.68, −2.24)',
    rising: '(0, −6)',
    seamNormal: '(0.83, 0.55)',
    seamKick: '(5.54, −2.31)',
    faceTime: '0.5',
    seamTime: '0.67',
    seamVelocity: '(0, 6)',
    speed: '300',
    drop: '400',
    descent: '5.24',
    longWait: '76',
    leastAngle: '20',
    shortWait: '3.9',
  });
});

test('a shot that gets behind the bricks breaks more of them', () => {
  const behind = caseOf('one-shot', 'behind');
  expect(behind.state.turns.some(({ y }) => y < 8)).toBe(true);
  expect(behind.broken).toBeGreaterThan(situationOf(figures['one-shot']).broken + 2);
});

test('half a degree sends the shot somewhere else', () => {
  const [a, b] = [28.5, 29].map(
    (aim) => situationOf(figures['one-shot'], { aim }).state.ball.position,
  );
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(60);
});

test('the clamps find a face, a corner and the inside', () => {
  for (const place of ['face', 'corner', 'inside'])
    expect(caseOf('closest-point', place).place).toBe(place);
});

test('square corners report a hit that is not one', () => {
  expect(caseOf('rounded-box', 'phantom')).toMatchObject({ touching: false, inSquare: true });
});

test('a flip sends a corner hit straight back, and the true normal does not', () => {
  for (const lane of [-4.5, -3, 8])
    expect(velocityOf(situationOf(figures.corner, { lane }))).toEqual(near(0, -8));
  expect(velocityOf(caseOf('corner', 'worked'))).toEqual(near(-7.68, -2.24));
  expect(velocityOf(caseOf('corner', 'graze')).y).toBeGreaterThan(0);
});

test('two flips at frame 4 let the ball through, and one turns it back', () => {
  const outcome = (name) => {
    const { flips, bricks, ball } = caseOf('double-flip', name).state;
    return [flips, 6 - bricks.length, ball.velocity.y];
  };
  expect(['middle', 'seam', 'moment', 'fixed'].map(outcome)).toEqual([
    [1, 1, 6],
    [2, 2, -6],
    [2, 2, -6],
    [1, 2, 6],
  ]);
});

test('the seam kicks on one side only, and never once the earliest hit comes first', () => {
  expect(velocityOf(caseOf('seam', 'moment'))).toEqual(near(5.54, -2.31));
  expect(situationOf(figures.seam).state.bricks).toHaveLength(4);
  expect(velocityOf(caseOf('seam', 'left'))).toEqual(near(0, 6));
  for (let lane = 90; lane <= 110; lane += 0.5)
    expect(velocityOf(situationOf(figures.seam, { lane, fixed: true }))).toEqual(near(0, 6));
});

test('a tie follows the order of the list until the normals are added', () => {
  expect(velocityOf(situationOf(figures['dead-heat']))).toEqual(near(3.23, 5.06));
  expect(velocityOf(caseOf('dead-heat', 'right'))).toEqual(near(-3.23, 5.06));
  for (const name of ['together', 'closed'])
    expect(velocityOf(caseOf('dead-heat', name))).toEqual(near(0, 6));
});

test('a least angle cuts the wait', () => {
  const flat = situationOf(figures['least-angle']);
  expect([flat.wait, flat.whole.at(-1).y - flat.whole[0].y]).toEqual([
    expect.closeTo(76.4, 1),
    expect.closeTo(400, 4),
  ]);
  expect(caseOf('least-angle', 'limited').wait).toBeCloseTo(3.9, 1);
});
