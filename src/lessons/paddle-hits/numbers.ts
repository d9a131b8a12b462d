import { num, pair } from '../../kit/index.ts';
import { foldOffPaddle } from '../../physics/flawed/paddle-slips.ts';
import { vec } from '../../physics/math/vector.ts';
import { coast } from '../../physics/motion/ball.ts';
import { ballAt, GAME, hitZone, PADDLE, RADIUS } from './scene.ts';

export const WORKED = ballAt(vec(175, 114), vec(0, 1));
/** Its bottom reaches the paddle's line at `touchFrame`; the paddle is at most `latest` frames late. */
export const LATE_SAVE = { start: ballAt(vec(165, 92), vec(3, 3)), touchFrame: 6, latest: 6 };

const zone = hitZone(PADDLE);
const low = coast(LATE_SAVE.start, LATE_SAVE.touchFrame + LATE_SAVE.latest);

export const numbers = {
  radius: num(RADIUS),
  line: num(PADDLE.y),
  left: num(PADDLE.x),
  right: num(PADDLE.x + PADDLE.width),
  center: pair(WORKED.position),
  bottom: num(WORKED.position.y + RADIUS),
  top: num(WORKED.position.y - RADIUS),
  zoneHeight: num(zone.height),
  safeSpeed: num(zone.height / GAME.dt),
  lateFall: num(low.velocity.y),
  lateFrames: num(LATE_SAVE.latest),
  overshoot: num(low.position.y - zone.y),
  jump: num(low.position.y - foldOffPaddle(low, PADDLE).position.y),
  gameStep: num(GAME.topSpeed * GAME.dt),
  gameZone: num(2 * GAME.radius),
};
