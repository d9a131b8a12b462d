import { expect, test, vi } from 'vitest';
import { CaughtBalls } from '../../../../src/physics/world/balls/caught-balls.ts';
import { after, ballAt, v } from '../../../support/worlds.ts';

test.each([
  [1, false],
  [0.5, false],
  [0.5, true],
])('a lent ball of restitution %d is left alone (held: %s)', (restitution, held) => {
  const { start } = CaughtBalls.prototype;
  const lending = vi.spyOn(CaughtBalls.prototype, 'start').mockImplementation(function () {
    start.call(this);
    this.lend(0);
  });
  const world = after(
    {
      gravity: v(0, 500),
      balls: [ballAt(0, 0, 0, 0, { restitution }), ballAt(-12, 0, 600, 0), ballAt(99, 99)],
      joints: [v(-20, -6), v(20, -6)].map((position) => ({ position, velocity: v(0, 60) })),
      links: [{ from: 0, to: 1, group: 'stick' }],
    },
    0,
  );
  world.set('balls', 1, { ignores: ['stick'] });
  if (held) world.drag('balls', 0, v(0, 0));
  world.drag('balls', 2, v(120, 99));
  for (let step = 0; step < 6; step++) world.step(1 / 60);
  lending.mockRestore();
  expect(world.get('balls', 0)).toMatchObject({ position: v(0, 0), velocity: v(0, 0) });
  expect(world.get('balls', 1).velocity.x).toBe(600);
  expect(world.get('balls', 2).position.x).toBeCloseTo(120, 6);
  expect(world.get('joints', 0).velocity.y).toBeCloseTo(110, 6);
});
