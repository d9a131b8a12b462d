import { World } from '../../src/physics/index.ts';

/** `effort` is substeps. */
export function create(scene, effort, dt) {
  const world = new World({ ...scene, substeps: effort });
  return {
    step: () => world.step(dt),
    read() {
      const { balls, joints } = world.toScene();
      return { balls, joints: joints.map(({ position }) => position) };
    },
  };
}
