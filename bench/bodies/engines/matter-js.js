import Matter from 'matter-js';

const { Bodies, Body, Composite, Engine, Vector } = Matter;

export const LADDER = [
  { substeps: 1, velocityPasses: 4, positionPasses: 6 },
  { substeps: 2, velocityPasses: 4, positionPasses: 6 },
  { substeps: 3, velocityPasses: 4, positionPasses: 6 },
  { substeps: 4, velocityPasses: 4, positionPasses: 6 },
  { substeps: 8, velocityPasses: 4, positionPasses: 6 },
];

/** Its tolerances are in pixels, and suit bodies of about this size. */
const BODY_PIXELS = 40;

function partOf(shape, scale) {
  const pixels = (point) => Vector.mult(point, scale);
  const radius = shape.radius * scale;
  if (shape.type === 'circle') return Bodies.circle(0, 0, radius);
  if (shape.type === 'polygon') return Body.create({ vertices: shape.points.map(pixels) });
  if (shape.type === 'capsule') {
    // It has no capsule, and a full rounding would put two corners in one place.
    const chamfer = { radius: 0.95 * radius };
    return Bodies.rectangle(0, 0, 2 * (shape.b.x * scale + radius), 2 * radius, { chamfer });
  }
  const { x, y } = pixels(shape.offset);
  return Bodies.rectangle(x, y, shape.width * scale, shape.height * scale);
}

export function create(scene, { substeps, velocityPasses, positionPasses }, dt) {
  const [holder, ...free] = scene.bodies;
  const scale = BODY_PIXELS / Math.sqrt(free[0].mass);
  const engine = Engine.create({
    gravity: { ...scene.gravity, scale: scale * 1e-6 },
    velocityIterations: velocityPasses,
    positionIterations: positionPasses,
  });
  const walls = holder.shapes.map((shape) => partOf(shape, scale));
  for (const wall of walls) Body.setStatic(wall, true);
  const bodies = free.map(({ position, angle, friction, shapes: [shape] }) => {
    const body = partOf(shape, scale);
    Body.set(body, { position: Vector.mult(position, scale), angle, friction, frictionAir: 0 });
    return body;
  });
  Composite.add(engine.world, [...walls, ...bodies]);
  const h = dt / substeps;
  return {
    step() {
      for (let substep = 0; substep < substeps; substep++) {
        // It has no driven body: a static one is moved by hand, and told to infer its velocity.
        if (holder.spin) for (const wall of walls) turn(wall, holder.spin * h);
        Engine.update(engine, 1000 * h);
      }
    },
    read: () => [holder.position, ...bodies.map(({ position }) => Vector.div(position, scale))],
  };
}

function turn(wall, angle) {
  Body.setPosition(wall, Vector.rotate(wall.position, angle), true);
  Body.setAngle(wall, wall.angle + angle, true);
}
