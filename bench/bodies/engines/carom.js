import { World } from '../../../src/physics/index.ts';

export const LADDER = [8, 12, 16, 24, 32].map((substeps) => ({ substeps }));

export function create(scene, { substeps }, dt) {
  const world = new World({ ...scene, substeps });
  return {
    step: () => world.step(dt),
    read: () => scene.bodies.map((_, index) => world.get('bodies', index).position),
  };
}
