import { World } from '../../../src/physics/index.ts';

export const LADDER = [{ substeps: 8 }, { substeps: 16 }, { substeps: 32 }];

export function create(scene, { substeps }, dt) {
  const world = new World({ ...scene, substeps });
  return {
    step: () => world.step(dt),
    read: () => scene.bodies.map((_, index) => world.get('bodies', index).position),
  };
}
