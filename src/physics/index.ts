// The library's public surface. Every name here is a promise.
export { arcTilt, type ArcPaddle } from './arc.ts';
export type { Ball } from './ball.ts';
export { closestPointOnBox, sweepBox, type Box } from './box.ts';
export { limitFlatness, limitSteepness, speedUp } from './cheats.ts';
export { collideBalls, type MassiveBall } from './collide.ts';
export {
  eulerStep,
  rk4Step,
  semiImplicitEulerStep,
  type Body,
} from './integrators.ts';
export { distanceToLine } from './line.ts';
export { solveLink, type LinkOptions } from './link.ts';
export { paddleAngle } from './paddle-angle.ts';
export { hitsPaddle } from './paddle-checks.ts';
export {
  bounceOffSegment,
  reflect,
  reflectOffMoving,
} from './reflect.ts';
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
export { closestPointOnSegment, distanceToSegment } from './segment.ts';
export { sweepArc } from './sweep-arc.ts';
export { sweepCircle, type Hit } from './sweep.ts';
export { touches } from './touch.ts';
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
export type { Break } from './world/state.ts';
export { World, type Contact } from './world/world.ts';
