import { Box, Circle, Polygon, Settings, World } from 'planck';

export const LADDER = [
  { substeps: 1, velocityPasses: 3, positionPasses: 1 },
  { substeps: 1, velocityPasses: 8, positionPasses: 3 },
  { substeps: 2, velocityPasses: 8, positionPasses: 3 },
  { substeps: 4, velocityPasses: 8, positionPasses: 3 },
];

const TYPES = { fixed: 'static', driven: 'kinematic', free: 'dynamic' };
/** Its polygons rest on a skin, which would make a pyramid 1.5% taller if boxes weren't trimmed. */
const SKIN = Settings.polygonRadius - Settings.linearSlop / 2;

const PIECES = {
  box: ({ width, height, offset }) => [new Box(width / 2 - SKIN, height / 2 - SKIN, offset)],
  circle: ({ radius }) => [new Circle(radius)],
  // It has no capsule.
  capsule: ({ a, b, radius }) => [
    new Box(b.x, radius - SKIN),
    new Circle(a, radius),
    new Circle(b, radius),
  ],
  polygon: ({ points }) => [new Polygon(points)],
};

export function create(scene, { substeps, velocityPasses, positionPasses }, dt) {
  const world = new World({ gravity: scene.gravity, allowSleep: false, continuousPhysics: false });
  const bodies = scene.bodies.map(
    ({ position, angle, spin = 0, motion = 'free', friction, shapes }) => {
      const body = world.createBody({
        type: TYPES[motion],
        position,
        angle,
        angularVelocity: spin,
      });
      for (const piece of shapes.flatMap((shape) => PIECES[shape.type](shape)))
        body.createFixture(piece, { density: 1, friction });
      return body;
    },
  );
  return {
    step() {
      for (let substep = 0; substep < substeps; substep++)
        world.step(dt / substeps, velocityPasses, positionPasses);
    },
    read: () => bodies.map((body) => ({ ...body.getPosition() })),
  };
}
