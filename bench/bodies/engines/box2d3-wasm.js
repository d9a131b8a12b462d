import loadBox2D from 'box2d3-wasm';

export { LADDER } from './box2d-ladder.js';

// Under Node this is the SIMD build. A world that is given no task system uses one thread.
const b2 = await loadBox2D();
const TYPES = { fixed: 'b2_staticBody', driven: 'b2_kinematicBody', free: 'b2_dynamicBody' };

const vector = ({ x, y }) => new b2.b2Vec2(x, y);

function addShape(body, definition, shape) {
  const { type, radius } = shape;
  if (type === 'circle') {
    const circle = Object.assign(new b2.b2Circle(), { center: vector({ x: 0, y: 0 }), radius });
    return b2.b2CreateCircleShape(body, definition, circle);
  }
  if (type === 'capsule') {
    const fields = { center1: vector(shape.a), center2: vector(shape.b), radius };
    return b2.b2CreateCapsuleShape(body, definition, Object.assign(new b2.b2Capsule(), fields));
  }
  const polygon =
    type === 'box'
      ? b2.b2MakeOffsetBox(shape.width / 2, shape.height / 2, vector(shape.offset), b2.b2MakeRot(0))
      : b2.b2MakePolygon(b2.b2ComputeHull(shape.points.map(vector)), 0);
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
      const definition = b2.b2DefaultShapeDef();
      definition.density = 1;
      definition.material = Object.assign(definition.material, { friction, restitution: 0 });
      for (const shape of shapes) addShape(body, definition, shape);
      return body;
    },
  );
  return {
    step: () => b2.b2World_Step(world, dt, substeps),
    read: () =>
      bodies.map((body) => {
        const position = b2.b2Body_GetPosition(body);
        const { x, y } = position;
        position.delete();
        return { x, y };
      }),
  };
}
