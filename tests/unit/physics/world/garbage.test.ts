import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { gasIn, ropeBetween } from '../../../../src/physics/scene/build.ts';
import { mixedScene } from '../../../support/mixed-scene.ts';
import { v } from '../../../support/worlds.ts';

/**
 * In a process of its own, which compiles at the same step however busy the machine is. Reading the
 * size of the heap takes a little, and so does code that runs only once a step.
 */
const garbageOf = (scene) =>
  Number(
    execFileSync(process.execPath, ['--single-threaded', 'tests/support/garbage.ts'], {
      input: JSON.stringify(scene),
    }),
  );

test('a step with balls on links leaves no garbage', () => {
  const net = ropeBetween(v(0, 300), v(400, 300), 20, { length: 21, compliance: 1e-5 });
  net.joints[20].pinned = true;
  const bounds = { width: 400, height: 500 };
  const balls = gasIn({ width: 400, height: 280 }, 80, 5, 100).map((ball, k) => ({
    ...ball,
    restitution: k % 3 ? 0.5 : 1,
  }));
  expect(garbageOf({ version: 1, gravity: v(0, 500), bounds, ...net, balls })).toBeLessThan(1000);
});

test('nor does one with bodies, hinges and sensors', () => {
  const scene = mixedScene(1, 40);
  const pegs = [{ position: v(200, 350), radius: 40, sensor: true }];
  const links = scene.links.map(({ from, to }) => ({ from, to }));
  expect(scene.balls.length * scene.hinges.length).toBeGreaterThan(0);
  expect(garbageOf({ ...scene, pegs, links, sleep: false })).toBeLessThan(1000);
});
