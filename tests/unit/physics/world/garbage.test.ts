import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { gasIn, ropeBetween } from '../../../../src/physics/scene/build.ts';
import { v } from '../../../support/worlds.ts';

test.each([1, 0.5])('balls of restitution %d on links leave no garbage', (restitution) => {
  const net = ropeBetween(v(0, 300), v(400, 300), 20, { length: 21, compliance: 1e-5 });
  net.joints[20].pinned = true;
  const bounds = { width: 400, height: 500 };
  const balls = gasIn({ width: 400, height: 280 }, 80, 5, 100).map((ball) => ({
    ...ball,
    restitution,
  }));
  // In a process of its own, which compiles at the same step however busy the machine is.
  const bytes = execFileSync(process.execPath, ['--single-threaded', 'tests/support/garbage.ts'], {
    input: JSON.stringify({ version: 1, gravity: v(0, 500), bounds, ...net, balls }),
  });
  // Reading the size of the heap takes a little, and so does code that runs only once a step.
  expect(Number(bytes)).toBeLessThan(1000);
});
