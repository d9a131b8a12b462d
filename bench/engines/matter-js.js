import Matter from 'matter-js';
import { slabsOf } from './walls.js';

const { Bodies, Body, Composite, Constraint, Engine, Resolver } = Matter;
// Below this speed a bounce would be thrown away.
Resolver._restingThresh = 0.001;

/** `effort` is substeps. */
export function create(scene, effort, dt) {
  const linked = scene.links.length > 0;
  const engine = Engine.create({
    gravity: { ...scene.gravity, scale: 1e-6 },
    constraintIterations: 1,
    ...(linked && { positionIterations: 0, velocityIterations: 0 }),
  });
  const slick = {
    friction: 0,
    frictionAir: 0,
    frictionStatic: 0,
    restitution: 1,
    inertia: Infinity,
  };
  const fixed = { ...slick, isStatic: true };
  const balls = scene.balls.map(({ position, velocity, radius }) => {
    const body = Bodies.circle(position.x, position.y, radius, {
      ...slick,
      collisionFilter: { group: scene.ballsCollide ? 0 : -1, category: 1, mask: 1 },
    });
    Body.setVelocity(body, { x: velocity.x / 60, y: velocity.y / 60 });
    return body;
  });
  const joints = scene.joints.map(({ position, pinned }) =>
    Bodies.polygon(position.x, position.y, 3, 1, { ...slick, isStatic: pinned }),
  );
  Composite.add(engine.world, [
    ...balls,
    ...joints,
    ...slabsOf(scene).map(([x, y, w, h]) => Bodies.rectangle(x, y, 2 * w, 2 * h, fixed)),
    ...scene.pegs.map(({ position, radius }) =>
      Bodies.circle(position.x, position.y, radius, fixed),
    ),
    ...scene.segments.map(({ a, b }) =>
      Bodies.rectangle((a.x + b.x) / 2, (a.y + b.y) / 2, Math.hypot(b.x - a.x, b.y - a.y), 1, {
        ...fixed,
        angle: Math.atan2(b.y - a.y, b.x - a.x),
      }),
    ),
    ...scene.links.map(({ from, to, length }) =>
      Constraint.create({ bodyA: joints[from], bodyB: joints[to], length, stiffness: 1 }),
    ),
  ]);
  // Joints don't collide, so spare it the search.
  if (linked) Matter.Detector.collisions = () => [];
  return {
    step() {
      for (let substep = 0; substep < effort; substep++)
        Engine.update(engine, (1000 * dt) / effort);
    },
    read: () => ({
      balls: balls.map((body) => ({
        position: { ...body.position },
        velocity: Matter.Vector.mult(Body.getVelocity(body), 60),
      })),
      joints: joints.map(({ position }) => ({ ...position })),
    }),
  };
}
