// A balloon that flies on the reader's code, and a ring that flies on the core's.
import { balloon, ghost, polyline, range, type Drawing } from '../../../kit/index.ts';
import type { Vec2 } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';

export interface Flight {
  theirs: Ball;
  right: Ball;
  readonly path: Vec2[];
}

export const RESTITUTION = range(1, {
  label: 'Restitution',
  role: 'normal',
  min: 0,
  max: 1,
  step: 0.05,
});

export function flightOf(ball: Ball): Flight {
  return { theirs: ball, right: ball, path: [ball.position] };
}

export function drawFlight({ theirs, right, path }: Flight): Drawing {
  return [
    balloon(theirs.position, right.radius, { opacity: 0.75 }),
    polyline(path, { role: 'ball', width: 1.5 }),
    ghost(right.position, right.radius + 0.12, { role: 'measure', width: 2 }),
  ];
}
