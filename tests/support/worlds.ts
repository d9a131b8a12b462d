import { World } from '../../src/physics/world/world.ts';

export const v = (x, y) => ({ x, y });
export const DOWN = v(0, 1000);
export const ballAt = (x, y, vx = 0, vy = 0, rest = {}) => ({
  position: v(x, y),
  velocity: v(vx, vy),
  radius: 5,
  ...rest,
});
export const segment = (ax, ay, bx, by) => ({ a: v(ax, ay), b: v(bx, by) });

export function runFor(world, steps, dt = 1 / 60, each = () => {}) {
  for (let step = 0; step < steps; step++) {
    world.step(dt);
    each(world, step);
  }
  return world;
}

export const after = (scene, steps, dt = 1 / 60, each = undefined) =>
  runFor(new World({ version: 1, ...scene }), steps, dt, each);
export const speedOf = ({ velocity }) => Math.hypot(velocity.x, velocity.y);
export const near = ({ x, y }, digits = 6) =>
  v(Number(x.toFixed(digits)) + 0, Number(y.toFixed(digits)) + 0);
