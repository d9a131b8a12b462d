import { expect, test } from 'vitest';
import { distanceToSegment } from '../../../src/physics/index.ts';
import { hostGame, seededRandom } from '../../support/game-host.ts';

const CONTROLS = {
  keys: { plunge: 'Space', left: 'ArrowLeft', right: 'ArrowRight', again: 'Enter' },
  fingers: {
    plunge: { x: 395, y: 600 },
    left: { x: 50, y: 500 },
    right: { x: 350, y: 500 },
    again: { x: 200, y: 300 },
  },
};
const SEEDS = 1;

/** Where a point is beside a flipper: how far along it, and how far above its middle line. */
function beside({ position, angle, shapes }, { x, y }) {
  const [dx, dy, cos, sin] = [x - position.x, y - position.y, Math.cos(angle), Math.sin(angle)];
  return { along: (dx * cos + dy * sin) / shapes[0].b.x, above: dx * sin - dy * cos };
}

function faultIn(ramps, before, now) {
  const { x, y } = now.ball;
  // The underside of a flipper may swat a ball sideways once it is in the drain.
  if (x < 105 && y > 560 && before.ball.y > 560) return undefined;
  if (x < 10 || x > 410 || (y < 210 && Math.hypot(x - 210, y - 210) > 200)) return 'off the table';
  for (const [i, flipper] of now.flippers.entries()) {
    const [was, is] = [beside(before.flippers[i], before.ball), beside(flipper, now.ball)];
    const over = [was, is].every(({ along }) => along > 0 && along < 1);
    if (over && was.above > 0 && is.above < 0) return 'through a flipper';
  }
  if (y < 480) return undefined;
  for (const { a, b } of ramps) if (distanceToSegment(now.ball, a, b) < 10) return 'inside a rail';
  const underRamps = y < 551 && x < 380 && y > 485 + (185 - Math.abs(x - 195)) * (66 / 103);
  return underRamps ? 'under a ramp' : undefined;
}

function playToTheEnd(device, seed) {
  const game = hostGame('pinball', seed);
  const random = seededRandom(seed);
  const hold = (...names) => ({ [device]: names.map((name) => CONTROLS[device][name]) });
  const look = () => ({
    ball: game.world.get('balls', 'ball').position,
    flippers: ['left', 'right'].map((id) => game.world.get('bodies', id)),
  });
  const ramps = game.world.toScene().segments.filter(({ a, b }) => Math.max(a.y, b.y) > 480);
  let [held, wait, sinceLow] = [[], 0, 0];
  let now = look();
  for (let step = 0; game.read('ballsLeft') > 0; step++) {
    if (step > 60 * 600) throw new Error(`Seed ${seed} never ends`);
    if (now.ball.x > 380 && now.ball.y > 570) {
      game.play(hold('plunge'), 1 + Math.floor(45 * random()));
      game.play({}, 2);
      now = look();
    }
    if (--wait <= 0) {
      held = ['left', 'right'].filter(() => now.ball.y > 490 && random() < 0.6);
      wait = held.length > 0 ? 20 * random() : 4 * random();
    }
    game.play(hold(...held));
    const before = now;
    now = look();
    sinceLow = now.ball.y > 490 ? 0 : sinceLow + 1;
    const fault = sinceLow > 60 * 40 ? 'stuck' : faultIn(ramps, before, now);
    if (fault) throw new Error(`Seed ${seed}: ${fault}, ${JSON.stringify([before, now])}`);
  }
  return { game, again: hold('again') };
}

test.each(['keys', 'fingers'])('by %s, every ball ends in the drain and nowhere else', (device) => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const { game, again } = playToTheEnd(device, device === 'keys' ? seed : SEEDS + seed);
    expect(game.words()).toContain('Game over');
    expect(game.read('score')).toBeGreaterThan(0);
    game.play({}, 61);
    game.play(again);
    expect(game.read('[score, ballsLeft]')).toEqual([0, 3]);
  }
});

test('two fingers raise both flippers', () => {
  const game = hostGame('pinball');
  game.play({ fingers: [CONTROLS.fingers.left, CONTROLS.fingers.right] }, 10);
  expect(game.world.get('bodies', 'left').angle).toBeCloseTo(-0.5, 1);
  expect(game.world.get('bodies', 'right').angle).toBeCloseTo(0.5, 1);
});

test('the three lanes together raise the bonus', () => {
  const game = hostGame('pinball');
  for (const x of [149, 195, 241]) {
    expect(game.read('bonus')).toBe(1);
    game.world.set('balls', 'ball', { position: { x, y: 100 }, velocity: { x: 0, y: 200 } });
    game.play({}, 5);
  }
  expect(game.read('[score, bonus]')).toEqual([150, 2]);
});
