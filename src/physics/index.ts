// The library's public surface. Every name here is a promise.
export { arcTilt, type ArcPaddle } from './geometry/arc.ts';
export type { Ball } from './motion/ball.ts';
export { closestPointOnBox, type Box } from './geometry/box.ts';
export { sweepBox } from './collision/sweep-box.ts';
export {
  limitFlatness,
  limitSteepness,
  speedUp,
} from './arcade/cheats.ts';
export { collideBalls, type MassiveBall } from './collision/collide.ts';
export {
  eulerStep,
  rk4Step,
  semiImplicitEulerStep,
  type Body,
} from './motion/integrators.ts';
export { distanceToLine } from './geometry/line.ts';
export { solveLink, type LinkOptions } from './links/link.ts';
export { paddleAngle } from './arcade/paddle-angle.ts';
export { hitsPaddle } from './arcade/paddle-checks.ts';
export {
  bounceOffSegment,
  reflect,
  reflectOffMoving,
} from './collision/reflect.ts';
export { containsPoint } from './rigid/contains.ts';
export { convexHull } from './rigid/hull.ts';
export { polygonMass } from './rigid/mass.ts';
export { overlapPolygons } from './rigid/overlap.ts';
export type { Shape } from './rigid/shape.ts';
export { sweepPolygon } from './rigid/sweep-outline.ts';
export { SceneError } from './scene/check.ts';
export { parseScene } from './scene/parse.ts';
export type {
  Scene,
  SceneBall,
  SceneBody,
  SceneHinge,
  SceneJoint,
  SceneLink,
  ScenePeg,
  SceneSegment,
} from './scene/types.ts';
export {
  closestPointOnSegment,
  distanceToSegment,
} from './geometry/segment.ts';
export { sweepArc } from './collision/sweep-arc.ts';
export { sweepCircle, type Hit } from './collision/sweep.ts';
export { touches } from './collision/touch.ts';
export {
  add,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec2,
} from './math/vector.ts';
export { verletStep } from './motion/verlet.ts';
export { bounceOffWalls, type Bounds } from './collision/walls.ts';
export type { Break } from './world/state.ts';
export type { Ref, Visit, WorldHit } from './world/asking/events.ts';
export type { CastHit, CastOptions } from './world/asking/queries.ts';
export type { Contact } from './world/basic-world.ts';
export { World } from './world/world.ts';
