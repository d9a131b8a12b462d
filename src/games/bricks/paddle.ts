import type { Input } from '../../kit/index.ts';
import { limitFlatness } from '../../physics/arcade/cheats.ts';
import { paddleAngle } from '../../physics/arcade/paddle-angle.ts';
import type { Box } from '../../physics/geometry/box.ts';
import { clamp, lerp } from '../../physics/math/scalar.ts';
import { rotate, sin, toRadians } from '../../physics/math/trig.ts';
import { length, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import { DT, FIELD, PADDLE, RADIUS } from './field.ts';
import { serveSpeed, type State } from './state.ts';

export const LEFT_KEYS = ['ArrowLeft', 'KeyA'];
export const RIGHT_KEYS = ['ArrowRight', 'KeyD'];
const KEY_SPEED = 640;
const WIDEST_SHOT = toRadians(60);
// A ball sent straight up would come straight back to a resting paddle, for ever.
const LEAST_LEAN = toRadians(4);

export function paddleBox({ paddle: { position, width } }: State): Box {
  return { x: position.x - width / 2, y: position.y, width, height: PADDLE.height };
}

export function movePaddle(state: State, { keys, pointers, events }: Input): void {
  const { paddle } = state;
  const held = (codes: string[]): number => Number(codes.some((code) => keys.includes(code)));
  const push = held(RIGHT_KEYS) - held(LEFT_KEYS);
  // Keys gather speed, so that a tap is a small move, but they stop dead.
  const carried = paddle.keySpeed * push > 0 ? paddle.keySpeed : 0;
  paddle.keySpeed = lerp(carried, push * KEY_SPEED, 0.25);
  let x = paddle.position.x + paddle.keySpeed * DT;

  // A quick tap can be over before the step that hears of it.
  const tap = events.find((event) => event.type === 'down');
  const pointer = pointers[0] ?? (tap && 'pointer' in tap ? tap.pointer : undefined);
  if (pointer && (pointer.down || pointer.x !== state.pointerX)) x = pointer.x;
  state.pointerX = pointer?.x ?? null;

  paddle.width = lerp(
    paddle.width,
    state.time < paddle.wideUntil ? PADDLE.wide : PADDLE.width,
    0.15,
  );
  paddle.position = vec(clamp(x, paddle.width / 2, FIELD.width - paddle.width / 2), PADDLE.y);
}

function shotUpwards(speed: number, lean: number): Vec2 {
  return limitFlatness(rotate(vec(0, -speed), lean), vec(0, -1), LEAST_LEAN);
}

export function shotOffPaddle({ paddle }: State, { position, velocity }: Ball): Vec2 {
  const lean = paddleAngle(position.x - paddle.position.x, paddle.width, WIDEST_SHOT);
  return shotUpwards(length(velocity), lean);
}

/** The ball that waits on the paddle. Its aim swings, so a serve is a matter of timing. */
export function waitingBall(state: State): Ball {
  return {
    position: vec(state.paddle.position.x, PADDLE.y - RADIUS),
    velocity: shotUpwards(serveSpeed(state), 0.6 * sin(0.3 + 1.8 * state.time)),
    radius: RADIUS,
  };
}
