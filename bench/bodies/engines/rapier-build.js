/** Its contacts are springs, of 30 Hz by default. A tall pile needs stiffer ones. */
export const LADDER = [
  { substeps: 1, hertz: 30 },
  { substeps: 2, hertz: 30 },
  { substeps: 3, hertz: 30 },
  { substeps: 3, hertz: 45 },
  { substeps: 4, hertz: 45 },
  { substeps: 6, hertz: 60 },
];

/** Gives the `create` of one of Rapier's builds. */
export async function adapt(RAPIER) {
  await RAPIER.init();
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const TYPES = { fixed: 'fixed', driven: 'kinematicVelocityBased', free: 'dynamic' };
  const COLLIDERS = {
    box: ({ width, height, offset }) =>
      ColliderDesc.cuboid(width / 2, height / 2).setTranslation(offset.x, offset.y),
    circle: ({ radius }) => ColliderDesc.ball(radius),
    // Its capsules lie along y, and the scenes' along x.
    capsule: ({ b, radius }) => ColliderDesc.capsule(b.x, radius).setRotation(Math.PI / 2),
    polygon: ({ points }) =>
      ColliderDesc.convexHull(new Float32Array(points.flatMap(({ x, y }) => [x, y]))),
  };

  return function create(scene, { substeps, hertz }, dt) {
    const world = new RAPIER.World(scene.gravity);
    Object.assign(world.integrationParameters, {
      dt,
      numSolverIterations: substeps,
      contact_natural_frequency: hertz,
      maxCcdSubsteps: 0,
    });
    const bodies = scene.bodies.map(
      ({ position, angle, spin = 0, motion = 'free', friction, shapes }) => {
        const body = world.createRigidBody(
          RigidBodyDesc[TYPES[motion]]()
            .setTranslation(position.x, position.y)
            .setRotation(angle)
            .setAngvel(spin)
            .setCanSleep(false),
        );
        for (const shape of shapes)
          world.createCollider(
            COLLIDERS[shape.type](shape).setDensity(1).setFriction(friction),
            body,
          );
        return body;
      },
    );
    return { step: () => world.step(), read: () => bodies.map((body) => body.translation()) };
  };
}
