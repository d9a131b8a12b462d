import { accelerate, inertia, solveDistanceConstraint } from 'pocket-physics';

/** Links only. `effort` is substeps. */
export function create(scene, effort, dt) {
  const joints = scene.joints.map(({ position, pinned }) => ({
    cpos: { ...position },
    ppos: { ...position },
    acel: { x: 0, y: 0 },
    mass: pinned ? 0 : 1,
  }));
  const free = joints.filter(({ mass }) => mass > 0);
  const links = scene.links.map(({ from, to, length }) => ({
    a: joints[from],
    b: joints[to],
    length,
  }));
  return {
    step() {
      for (let substep = 0; substep < effort; substep++) {
        for (const joint of free) {
          // Its time is in milliseconds, and its acceleration in pixels per millisecond per second.
          joint.acel.y = scene.gravity.y / 1000;
          inertia(joint);
          accelerate(joint, (1000 * dt) / effort);
        }
        for (const { a, b, length } of links) solveDistanceConstraint(a, a.mass, b, b.mass, length);
      }
    },
    read: () => ({ balls: [], joints: joints.map(({ cpos }) => ({ ...cpos })) }),
  };
}
