import { LEAST_ANGLE, SERVE_SPEED } from '../../games/bricks/field.ts';
import { num, pair } from '../../kit/index.ts';
import { smashBricks } from '../../physics/arcade/bricks.ts';
import { sweepBox } from '../../physics/collision/sweep-box.ts';
import { bounceOffFirstListed } from '../../physics/flawed/brick-bounce.ts';
import {
  boxNormal,
  closestPointOnBox,
  distanceToBox,
  type Box,
} from '../../physics/geometry/box.ts';
import { fromAngle, toDegrees, toRadians } from '../../physics/math/trig.ts';
import { dot, vec } from '../../physics/math/vector.ts';
import { coast } from '../../physics/motion/ball.ts';

export const BRICK = { x: 2, y: 2, width: 6, height: 3 };
export const P = vec(11, 1);

export const CORNER_BRICK = { x: 0, y: 100, width: 60, height: 24 };
export const FALLING = { position: vec(-3, 90), velocity: vec(0, 8), radius: 5 };

/** A flat row with its underside at y = 0, and a seam at x = 100. */
export const ROW: Box[] = [28, 52, 76, 100, 124, 148].map((x) => ({
  x,
  y: -10,
  width: 24,
  height: 10,
}));
export const RISING = { position: vec(103, 8), velocity: vec(0, -6), radius: 5 };

export const DROP = 400;

export function secondsToFall(angle: number): number {
  return DROP / fromAngle(angle, SERVE_SPEED).y;
}

const corner = smashBricks(FALLING, 1, [CORNER_BRICK]);
const cornerHit = corner.bounces[0].hit;
const sunk = coast(RISING, 1);
const timeTo = (brick: Box): string =>
  num(sweepBox(RISING.position, RISING.radius, RISING.velocity, brick)?.t ?? 1);

export const numbers = {
  p: pair(P),
  closest: pair(closestPointOnBox(P, BRICK)),
  d: num(distanceToBox(P, BRICK)),
  overreach: num(100 * (distanceToBox(vec(BRICK.x - 1, BRICK.y - 1), BRICK) - 1), 0),
  falling: pair(FALLING.velocity),
  cornerTime: num(cornerHit.t),
  cornerNormal: pair(cornerHit.normal),
  cornerDot: num(dot(cornerHit.normal, FALLING.velocity)),
  cornerPush: num(-2 * dot(cornerHit.normal, FALLING.velocity)),
  cornerVelocity: pair(corner.ball.velocity),
  rising: pair(RISING.velocity),
  seamNormal: pair(boxNormal(sunk.position, ROW[2])),
  seamKick: pair(bounceOffFirstListed(sunk, ROW[2])),
  faceTime: timeTo(ROW[3]),
  seamTime: timeTo(ROW[2]),
  seamVelocity: pair(smashBricks(RISING, 1, ROW).ball.velocity),
  speed: num(SERVE_SPEED),
  drop: num(DROP),
  descent: num(fromAngle(toRadians(1), SERVE_SPEED).y),
  longWait: num(secondsToFall(toRadians(1)), 0),
  leastAngle: num(toDegrees(LEAST_ANGLE)),
  shortWait: num(secondsToFall(LEAST_ANGLE), 1),
};
