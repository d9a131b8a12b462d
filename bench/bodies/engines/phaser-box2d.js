// The package's `main` names a file that it doesn't ship. This is its release build.
import * as b2 from 'phaser-box2d/dist/PhaserBox2D.js';

export { LADDER } from './box2d-ladder.js';

b2.b2CreateWorldArray();
const TYPES = { fixed: 'b2_staticBody', driven: 'b2_kinematicBody', free: 'b2_dynamicBody' };

const vector = ({ x, y }) => new b2.b2Vec2(x, y);

function addShape(body, definition, shape) {
  const { type, radius, points } = shape;
  if (type === 'circle')
    return b2.b2CreateCircleShape(body, definition, new b2.b2Circle(null, radius));
  if (type === 'capsule') {
    const fields = { center1: vector(shape.a), center2: vector(shape.b), radius };
    return b2.b2CreateCapsuleShape(body, definition, Object.assign(new b2.b2Capsule(), fields));
  }
  const polygon =
    type === 'box'
      ? b2.b2MakeOffsetBox(shape.width / 2, shape.height / 2, vector(shape.offset), 0)
      : b2.b2MakePolygon(b2.b2ComputeHull(points.map(vector), points.length), 0);
  return b2.b2CreatePolygonShape(body, definition, polygon);
}

export function create(scene, { substeps, hertz }, dt) {
  const world = b2.b2CreateWorld(
    Object.assign(b2.b2DefaultWorldDef(), {
      gravity: vector(scene.gravity),
      enableSleep: false,
      enableContinuous: false,
      contactHertz: hertz,
    }),
  );
  const bodies = scene.bodies.map(
    ({ position, angle, spin = 0, motion = 'free', friction, shapes }) => {
      const body = b2.b2CreateBody(
        world,
        Object.assign(b2.b2DefaultBodyDef(), {
          type: b2.b2BodyType[TYPES[motion]],
          position: vector(position),
          rotation: b2.b2MakeRot(angle),
          angularVelocity: spin,
        }),
      );
      const definition = Object.assign(b2.b2DefaultShapeDef(), {
        density: 1,
        friction,
        restitution: 0,
        enableContactEvents: false,
        enableSensorEvents: false,
      });
      for (const shape of shapes) addShape(body, definition, shape);
      return body;
    },
  );
  return {
    step: () => b2.b2World_Step(world, dt, substeps),
    read: () => bodies.map((body) => ({ ...b2.b2Body_GetPosition(body) })),
  };
}
