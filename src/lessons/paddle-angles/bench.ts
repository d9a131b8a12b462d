// The paddle that this lesson experiments on. Its face is at x = 0, and y points up.
import { arcPaddlePicture } from '../../games/pong/paddle-picture.ts';
import { line, num, type Drawing } from '../../kit/index.ts';
import { paddleAngle, steerOffPaddle } from '../../physics/arcade/paddle-angle.ts';
import type { UprightPaddle } from '../../physics/arcade/steer.ts';
import { sweepBox } from '../../physics/collision/sweep-box.ts';
import { toDegrees } from '../../physics/math/trig.ts';
import { advance, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';

export const [HEIGHT, RADIUS, SPEED] = [80, 10, 300];
export const HALF = HEIGHT / 2;
/** The greatest offset at which the ball still touches the paddle. */
export const REACH = HALF + RADIUS;
const WIDTH = 16;

export const FORWARD = vec(1, 0);
export const GUIDE = { role: 'muted', width: 1, dash: 'dashed' } as const;
export const degrees = (radians: number, digits = 1): string =>
  `${num(toDegrees(radians), digits)}°`;

/** The paddle whose face has its middle at `face`. */
export function paddleAt(face: Vec2, facing: 1 | -1 = 1): UprightPaddle {
  const x = facing === 1 ? face.x - WIDTH : face.x;
  return { x, y: face.y - HALF, width: WIDTH, height: HEIGHT, facing };
}

export const PADDLE = paddleAt(vec(0, 0));

/** Where the centre of a level ball is when it first touches the paddle. */
export function touchAt(offset: number): Vec2 {
  const [start, motion] = [vec(2 * RADIUS, offset), vec(-2 * RADIUS, 0)];
  return advance(start, motion, sweepBox(start, RADIUS, motion, PADDLE)?.t ?? 1);
}

export function shotFrom(offset: number, speed = SPEED, maxAngle?: number): Vec2 {
  return steerOffPaddle(vec(-speed, 0), paddleAngle(offset, HEIGHT, maxAngle), 1);
}

export function ballRecord({ position, velocity }: Ball): Record<string, number> {
  return {
    'x (px)': position.x,
    'y (px)': position.y,
    'vx (px/s)': velocity.x,
    'vy (px/s)': velocity.y,
  };
}

/** As in Pong, a paddle that steers wears a fan of stripes. */
export function paddlePicture({ x, y, facing }: UprightPaddle, steers = true): Drawing {
  const position = vec(facing === 1 ? x + WIDTH : x, y + HALF);
  return [
    arcPaddlePicture({ position, facing, height: HEIGHT, arcRadius: Infinity, endWidth: WIDTH }),
    steers &&
      [-30, -15, 0, 15, 30].map((offset) => {
        const middle = vec(position.x - 9.5 * facing, position.y + offset);
        const way = steerOffPaddle(vec(-facing, 0), paddleAngle(offset, HEIGHT), facing);
        return line(advance(middle, way, -3.5), advance(middle, way, 3.5), {
          role: 'panel',
          thickness: 2,
        });
      }),
  ];
}
