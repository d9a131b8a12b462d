import * as planck from 'planck';
import { slabsOf } from './walls.js';

const PIXELS_PER_METRE = 20;
planck.Settings.maxTranslation = 1e4;
planck.Settings.velocityThreshold = 0.001;

const metres = ({ x, y }) => ({ x: x / PIXELS_PER_METRE, y: y / PIXELS_PER_METRE });
const pixels = ({ x, y }) => ({ x: x * PIXELS_PER_METRE, y: y * PIXELS_PER_METRE });

/** `effort` is substeps. Its continuous detection against static shapes is on. */
export function create(scene, effort, dt) {
  const world = new planck.World({
    gravity: metres(scene.gravity),
    allowSleep: false,
    continuousPhysics: scene.balls.length > 0,
  });
  const slick = { friction: 0, restitution: 1, density: 1 };
  const ground = world.createBody();
  for (const [x, y, w, h] of slabsOf(scene))
    ground.createFixture(
      new planck.Box(w / PIXELS_PER_METRE, h / PIXELS_PER_METRE, metres({ x, y })),
      slick,
    );
  for (const { a, b } of scene.segments)
    ground.createFixture(new planck.Edge(metres(a), metres(b)), slick);
  for (const { position, radius } of scene.pegs)
    ground.createFixture(new planck.Circle(metres(position), radius / PIXELS_PER_METRE), slick);
  const balls = scene.balls.map(({ position, velocity, radius }) => {
    const body = world.createDynamicBody({
      position: metres(position),
      linearVelocity: metres(velocity),
      fixedRotation: true,
    });
    body.createFixture(new planck.Circle(radius / PIXELS_PER_METRE), {
      ...slick,
      filterGroupIndex: scene.ballsCollide ? 0 : -1,
    });
    return body;
  });
  const joints = scene.joints.map(({ position, pinned }) =>
    world.createBody({
      type: pinned ? 'static' : 'dynamic',
      position: metres(position),
      fixedRotation: true,
    }),
  );
  for (const { from, to } of scene.links) {
    world.createJoint(
      new planck.DistanceJoint(
        {},
        joints[from],
        joints[to],
        joints[from].getPosition(),
        joints[to].getPosition(),
      ),
    );
  }
  return {
    step() {
      for (let substep = 0; substep < effort; substep++) world.step(dt / effort, 8, 3);
    },
    read: () => ({
      balls: balls.map((body) => ({
        position: pixels(body.getPosition()),
        velocity: pixels(body.getLinearVelocity()),
      })),
      joints: joints.map((body) => pixels(body.getPosition())),
    }),
  };
}
