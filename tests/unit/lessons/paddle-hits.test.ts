import { expect, test } from 'vitest';
import { Run } from '../../../src/kit/run/run.ts';
import shower from '../../../src/lessons/paddle-hits/exercises/shower-figure.ts';
import { figures } from '../../../src/lessons/paddle-hits/figures/index.ts';
import { CHECKS } from '../../../src/lessons/paddle-hits/lamps.ts';
import { numbers } from '../../../src/lessons/paddle-hits/numbers.ts';
import { vec } from '../../../src/physics/math/vector.ts';
import { drive, situationOf } from '../../support/figures.ts';

const caseOf = (id, name) => {
  const { params, step } = figures[id].cases[name];
  return situationOf(figures[id], params, step);
};
const bounces = (frames) => frames.flatMap(({ bounced }, frame) => (bounced ? [frame] : []));
const endsFalling = ({ frames }) => frames.at(-1).ball.velocity.y > 0;

test('the worked numbers', () => {
  expect(numbers).toEqual({
    radius: '10',
    line: '120',
    left: '155',
    right: '245',
    center: '(175, 114)',
    bottom: '124',
    top: '104',
    zoneHeight: '20',
    safeSpeed: '1200',
    lateFall: '3',
    lateFrames: '6',
    overshoot: '18',
    jump: '36',
    gameStep: '13',
    gameZone: '18',
  });
  expect([caseOf('five-checks', 'worked').hit, caseOf('five-checks', 'rising').hit]).toEqual([
    true,
    false,
  ]);
});

test.each(['no-ends', 'mid-air', 'from-below', 'rattle'])('%s opens on its false hit', (id) => {
  expect(situationOf(figures[id]).wrong).toBe(true);
});

test('a paddle without ends can’t miss, and each end needs its own check', () => {
  for (const paddleX of [84, 155, 226])
    expect(bounces(situationOf(figures['no-ends'], { paddleX }).frames)).toEqual([5]);
  expect(bounces(caseOf('no-ends', 'left').frames)).toEqual([]);
  expect(caseOf('no-ends', 'right').wrong).toBe(true);
  expect(bounces(caseOf('no-ends', 'fixed').frames)).toEqual([]);
});

test('checks 2 and 3 stop the bounces above and below the paddle', () => {
  expect(bounces(caseOf('mid-air', 'fixed').frames)).toEqual([10]);
  expect(bounces(caseOf('from-below', 'fixed').frames)).toEqual([]);
});

test('without check 1 the ball flips on every frame, and the count decides its fate', () => {
  const [even, odd, fixed] = ['first', 'odd', 'fixed'].map((name) => caseOf('rattle', name));
  expect([even, odd, fixed].map(({ frames }) => bounces(frames).length)).toEqual([10, 9, 1]);
  expect([even, odd, fixed].map(endsFalling)).toEqual([true, false, false]);
});

test('correction makes a late save jump, and changes nothing on time', () => {
  const [late, prompt] = [caseOf('late-save', 'late'), caseOf('late-save', 'prompt')];
  expect([late.jump, bounces(late.corrected), bounces(late.untouched)]).toEqual([36, [12], [12]]);
  expect(prompt.corrected).toEqual(prompt.untouched);
});

test('a ball on the corner touches without a hit', () => {
  expect(situationOf(figures.corners)).toMatchObject({ touching: true, hit: false });
  expect(situationOf(figures.corners, { center: vec(160, 115) }).hit).toBe(true);
});

test('above 2r a frame, a hit is a matter of luck', () => {
  const caught = (fall) => situationOf(figures['too-fast'], { fall }).caught;
  for (let fall = 10; fall <= 20; fall++) expect(caught(fall)).toBe(true);
  expect([caught(28), caught(32)]).toEqual([false, true]);
  expect(caseOf('too-fast', 'lower').caught).toBe(true);
});

function play(steps, act) {
  const run = new Run(figures.game);
  drive(run, steps, (controller, step) => {
    if (step === 0) controller.events.push({ type: 'action', action: 'start' });
    act(controller, run.situation().state.game, step);
  });
  return run.situation().state.game;
}
const mouseAt = (x) => ({ id: 1, x, y: 200, down: false, touch: false, frame: vec(0.5, 0.5) });

test('an idle player loses, and one who follows the ball never does, even at top speed', () => {
  expect(play(120, () => {})).toMatchObject({ score: 0, over: true });
  const game = play(2600, ({ pointers }, { ball }) => pointers.set(1, mouseAt(ball.position.x)));
  expect(game.over).toBe(false);
  expect(Math.hypot(game.ball.velocity.x, game.ball.velocity.y)).toBeCloseTo(780, 6);
});

test('a resting mouse doesn’t fight the keys', () => {
  const game = play(60, ({ pointers, keys }, _game, step) => {
    pointers.set(1, mouseAt(240));
    if (step < 40) keys.add('ArrowLeft');
    else keys.clear();
  });
  expect(game.paddle.x).toBe(0);
});

test.each([null, ...CHECKS.map(({ name }) => name)])(
  'ten seconds of the homework’s shower show false hits only if a check is missing: %s',
  (missing) => {
    const run = new Run(shower);
    run.use({
      hitsPaddle: (ball, paddle) =>
        CHECKS.every(({ name, passes }) => name === missing || passes(ball, paddle)),
    });
    const { tally } = drive(run, 300).situation().state;
    expect(tally.wrong > 0).toBe(missing !== null);
  },
);
