// The library's public surface. Every name here is a promise.
export type { Ball } from './ball.ts';
export { distanceToLine } from './line.ts';
export { solveLink, type LinkOptions } from './link.ts';
export { paddleAngle } from './paddle-angle.ts';
export { bounceOffSegment, reflect } from './reflect.ts';
export { closestPointOnSegment, distanceToSegment } from './segment.ts';
export { sweepCircle, type Hit } from './sweep.ts';
export {
  add,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec2,
} from './vector.ts';
export { verletStep } from './verlet.ts';
export { bounceOffWalls, type Bounds } from './walls.ts';
export { SceneError } from './scene/check.ts';
export { parseScene } from './scene/parse.ts';
export type {
  Scene,
  SceneBall,
  SceneJoint,
  SceneLink,
  ScenePeg,
  SceneSegment,
} from './scene/types.ts';
export type { Break } from './world/state.ts';
export { World, type Contact } from './world/world.ts';
