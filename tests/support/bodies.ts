import { World } from '../../src/physics/world/world.ts';
import { v } from './worlds.ts';

export const box = (width, height = width, offset = undefined) => ({
  type: 'box',
  width,
  height,
  ...(offset && { offset }),
});
export const circle = (radius) => ({ type: 'circle', radius });
export const bodyAt = (x, y, shapes, rest = {}) => ({
  position: v(x, y),
  shapes: [shapes].flat(),
  ...rest,
});
export const worldOf = (scene) => new World({ version: 1, ...scene });
export const bodiesOf = (world) => world.all('bodies');
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * Ways to lay out one scene. A scene is written with a box's side as its unit, y down, and the floor
 * at y = 0; `size` is that side in the world, and `at` turns such a place into the world's.
 */
export const SCALES = [
  ['pixels', 20, 500, 0],
  ['metres', 1, 10, 0],
  ['pixels, a million from the origin', 20, 500, 1e6],
].map(([name, size, g, far]) => {
  const at = (x, y) => v(far + x * size, far + y * size);
  const inUnits = ({ x, y }) => v((x - far) / size, (y - far) / size);
  return {
    name,
    size,
    g,
    at,
    gravity: v(0, g),
    floor: { a: at(-200, 0), b: at(200, 0) },
    placeOf: (world, index, kind = 'bodies') => inUnits(world.get(kind, index).position),
    boxAt: (x, y, width = 1, height = width, rest = {}) => ({
      position: at(x, y),
      shapes: [box(width * size, height * size)],
      ...rest,
    }),
    discAt: (x, y, radius = 0.5, rest = {}) => ({
      position: at(x, y),
      shapes: [circle(radius * size)],
      ...rest,
    }),
  };
});
