import RAPIER from '@dimforge/rapier2d-compat';
import { slabsOf } from './walls.js';

await RAPIER.init();
const { ColliderDesc, JointData, RigidBodyDesc } = RAPIER;
/** Collision groups: what it is, then what it hits. */
const MISSES_OTHER_BALLS = 0x0002_0001;

/** `effort` is solver iterations, which are its substeps. */
export function create(scene, effort, dt) {
  const world = new RAPIER.World(scene.gravity);
  world.timestep = dt;
  world.lengthUnit = 20;
  world.numSolverIterations = effort;
  const add = (shape, body) => world.createCollider(shape.setFriction(0).setRestitution(1), body);
  for (const [x, y, w, h] of slabsOf(scene)) add(ColliderDesc.cuboid(w, h).setTranslation(x, y));
  for (const { a, b } of scene.segments) add(ColliderDesc.segment(a, b));
  for (const { position, radius } of scene.pegs)
    add(ColliderDesc.ball(radius).setTranslation(position.x, position.y));
  const moving = ({ x, y }) =>
    RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations().setCanSleep(false);
  const balls = scene.balls.map(({ position, velocity, radius }) => {
    // Continuous detection only where there is something thin to pass through.
    const body = world.createRigidBody(
      moving(position)
        .setLinvel(velocity.x, velocity.y)
        .setCcdEnabled(scene.segments.length > 0),
    );
    const shape = ColliderDesc.ball(radius);
    add(scene.ballsCollide ? shape : shape.setCollisionGroups(MISSES_OTHER_BALLS), body);
    return body;
  });
  const joints = scene.joints.map(({ position, pinned }) =>
    world.createRigidBody(
      pinned
        ? RigidBodyDesc.fixed().setTranslation(position.x, position.y)
        : moving(position).setAdditionalMass(1),
    ),
  );
  // It has no rigid rod between points. A rope resists stretching, which is all that hanging asks.
  const centre = { x: 0, y: 0 };
  for (const { from, to, length } of scene.links)
    world.createImpulseJoint(
      JointData.rope(length, centre, centre),
      joints[from],
      joints[to],
      true,
    );
  return {
    step: () => world.step(),
    read: () => ({
      balls: balls.map((body) => ({ position: body.translation(), velocity: body.linvel() })),
      joints: joints.map((body) => body.translation()),
    }),
  };
}
