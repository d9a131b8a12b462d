// A ball moved by some method a frame at a time, beside one that is moved correctly.
import {
  ball,
  capsule,
  circle,
  countingClock,
  ghost,
  group,
  polyline,
  type Drawing,
} from '../../../kit/index.ts';
import type { Segment } from '../../../physics/geometry/segment.ts';
import type { Vec2 } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { RADIUS, sweepAmong, type Method } from '../setting.ts';

export interface Film {
  ball: Ball;
  frames: Vec2[];
  truth: Ball;
  /** The correct ball's path, with a point at every bounce. */
  track: Vec2[];
}

export const FRAME_BY_FRAME = {
  smooth: false,
  dt: 0.7,
  ...countingClock('frame'),
};

export function startFilm(first: Ball): Film {
  return { ball: first, frames: [first.position], truth: first, track: [first.position] };
}

export function shootFrame(film: Film, method: Method, walls: readonly Segment[]): void {
  film.ball = method(film.ball, 1, walls);
  film.frames.push(film.ball.position);
  const { ball: truth, bounces } = sweepAmong(film.truth, 1, walls);
  film.truth = truth;
  film.track.push(...bounces.map((bounce) => bounce.ball.position), truth.position);
}

export function recordFilm({ ball: ours, truth }: Film): Record<string, number> {
  return {
    'x (px)': ours.position.x,
    'y (px)': ours.position.y,
    'real x (px)': truth.position.x,
    'real y (px)': truth.position.y,
  };
}

export function earlierFrames(positions: readonly Vec2[]): Drawing {
  return group(
    { term: 'frames' },
    positions.map((at) => ghost(at, RADIUS, { role: 'ball', dash: undefined, opacity: 0.6 })),
  );
}

export function drawFilm({ ball: { position }, frames, truth, track }: Film): Drawing {
  return [
    polyline(track, { role: 'measure', dash: 'dotted', width: 2.5, term: 'truth' }),
    earlierFrames(frames.slice(0, -1)),
    ball(position, RADIUS, { term: 'p' }),
    circle(truth.position, RADIUS * 1.2, { role: 'measure', width: 2.5, term: 'truth' }),
  ];
}

export function solid({ a, b, radius = 0 }: Segment): Drawing {
  return capsule(a, b, radius, { role: 'surface', fill: 1, width: radius ? 0 : 4, term: 'wall' });
}

/** Where the centre of a touching ball can be. */
export function zone({ a, b, radius = 0 }: Segment): Drawing {
  return capsule(a, b, RADIUS + radius, {
    role: 'surface',
    fill: 0.09,
    width: 1.25,
    dash: 'dashed',
    term: 'zone',
  });
}
