// Two players who never miss, with paddles that reflect or steer.
import { DT } from '../../games/pong/court.ts';
import { ball, ghost, polyline, range, type Drawing } from '../../kit/index.ts';
import { steerOrReflect, type UprightPaddle } from '../../physics/arcade/steer.ts';
import { firstHit, moveBall } from '../../physics/collision/move.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { sweepBox } from '../../physics/collision/sweep-box.ts';
import { earlier, type Hit } from '../../physics/collision/sweep.ts';
import { foldBetween } from '../../physics/collision/walls.ts';
import { clamp, lerp } from '../../physics/math/scalar.ts';
import { atan2, fromAngle, toDegrees, toRadians } from '../../physics/math/trig.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import { ballRecord, HALF, paddleAt, paddlePicture, RADIUS, SPEED } from './bench.ts';
import { COURT, FACE_X, WALL_Y, WALLS } from './court.ts';

export const RALLY_VIEW = { x: -376, y: -186, width: 752, height: 372, yUp: true };
export const RALLY_STEPS = 640;
export const AIM = range(25, { label: 'Hit at', role: 'measure', min: -35, max: 35, step: 1 });

const SERVE_FROM = vec(-140, 30);
const FACINGS = [1, -1] as const;
/** The offsets that the right-hand player takes in turn. */
const RIVAL_AIMS = [-34, 6, 28];

interface Rally {
  ball: Ball;
  turns: Vec2[];
  /** The middle of each paddle's face, left then right. */
  faces: { position: Vec2 }[];
  rivalHits: number;
}

export function serve(): Rally {
  const velocity = fromAngle(toRadians(200), SPEED);
  return {
    ball: { position: SERVE_FROM, velocity, radius: RADIUS },
    turns: [SERVE_FROM],
    faces: FACINGS.map((facing) => ({ position: vec(-FACE_X * facing, 0) })),
    rivalHits: 0,
  };
}

const paddlesOf = ({ faces }: Rally): UprightPaddle[] =>
  faces.map(({ position }, side) => paddleAt(position, FACINGS[side]));

function getReady(rally: Rally, aim: number): void {
  const { position, velocity } = rally.ball;
  const side = velocity.x < 0 ? 0 : 1;
  const time = ((RADIUS - FACE_X) * FACINGS[side] - position.x) / velocity.x;
  const unfolded = { position: position.y + velocity.y * time, velocity: velocity.y };
  const arrival = foldBetween(unfolded, RADIUS - WALL_Y, WALL_Y - RADIUS).position;
  const offset = side === 0 ? aim : RIVAL_AIMS[rally.rivalHits % RIVAL_AIMS.length];
  const target = clamp(arrival - offset, HALF - WALL_Y, WALL_Y - HALF);
  const { x, y } = rally.faces[side].position;
  rally.faces[side].position = vec(x, lerp(y, target, 0.15));
}

export function stepRally(rally: Rally, aim: number, steers: boolean): void {
  getReady(rally, aim);
  const paddle = paddlesOf(rally)[rally.ball.velocity.x < 0 ? 0 : 1];
  const moved = moveBall<Hit & { onPaddle?: boolean }>(
    rally.ball,
    DT,
    (ball, motion) => {
      const hit = sweepBox(ball.position, ball.radius, motion, paddle);
      const onPaddle = hit && { ...hit, onPaddle: true };
      return earlier(firstHit(ball, motion, WALLS), onPaddle);
    },
    (ball, { normal, onPaddle }) =>
      steers && onPaddle ? steerOrReflect(ball, normal, paddle) : reflect(ball.velocity, normal),
  );
  rally.ball = moved.ball;
  for (const { ball, hit } of moved.bounces) {
    rally.turns.push(ball.position);
    if (hit.onPaddle && paddle.facing === -1) rally.rivalHits += 1;
  }
}

/** The ball's angle to the level, whichever way it is going. */
export function slopeOf({ ball: { velocity } }: Rally): number {
  return atan2(Math.abs(velocity.y), Math.abs(velocity.x));
}

export function rallyRecord({ state }: { state: Rally }): Record<string, number> {
  return { ...ballRecord(state.ball), 'angle to the level (°)': toDegrees(slopeOf(state)) };
}

export function rallyPicture(rally: Rally, steers: boolean): Drawing {
  const { position } = rally.ball;
  return [
    COURT,
    ghost(SERVE_FROM, RADIUS),
    polyline([...rally.turns, position], { role: 'velocity', width: 1.75, term: 'path' }),
    paddlesOf(rally).map((paddle) => paddlePicture(paddle, steers)),
    ball(position, RADIUS, { term: 'ball' }),
  ];
}
