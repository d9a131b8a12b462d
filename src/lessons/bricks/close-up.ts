// The scene of each bug: one ball and a few bricks, followed a frame at a time.
import {
  arrow,
  ball,
  countingClock,
  ghost,
  pair,
  polyline,
  rectangle,
  spot,
  type Clock,
  type Drawing,
  type Readout,
} from '../../kit/index.ts';
import type { Bounce } from '../../physics/collision/move.ts';
import { closestPointOnBox, type Box } from '../../physics/geometry/box.ts';
import { add, advance, normalize, type Vec2 } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';

export interface CloseUp {
  ball: Ball;
  bricks: readonly Box[];
  /** Where the ball was drawn in earlier frames. */
  readonly frames: Vec2[];
  readonly path: Vec2[];
  readonly contacts: { readonly at: Vec2; readonly normal: Vec2 }[];
}

/** Each step is one frame of a game, slow enough to follow. */
export function frameByFrame(steps: number): {
  dt: number;
  steps: number;
  opening: number;
  smooth: boolean;
} & Clock {
  return { dt: 0.35, steps, opening: steps, smooth: false, ...countingClock('frame') };
}

/** Opens `frames` frames before the ball is as given. */
export function closeUp(later: Ball, frames: number, bricks: readonly Box[]): CloseUp {
  const start = coast(later, -frames);
  return { ball: start, bricks, frames: [], path: [start.position], contacts: [] };
}

/** Ends a frame, noting any bounces on the way. */
export function arrive(state: CloseUp, moved: Ball, bounces: readonly Bounce[] = []): void {
  state.frames.push(state.ball.position);
  for (const {
    ball: { position, radius },
    hit: { normal },
  } of bounces) {
    state.path.push(position);
    state.contacts.push({ at: advance(position, normal, -radius), normal });
  }
  state.path.push(moved.position);
  state.ball = moved;
}

/** Notes the normal that a method used on a brick that the ball already overlaps. */
export function noteOverlap(state: CloseUp, brick: Box, normal: Vec2): void {
  state.contacts.push({ at: closestPointOnBox(state.ball.position, brick), normal });
}

export function plainBrick(box: Box): Drawing {
  const edge = Math.min(box.width, box.height) * 0.14;
  const gleam = { x: box.x + edge, y: box.y + edge, width: box.width - 2 * edge, height: edge };
  return [
    rectangle(box, { role: 'surface', fill: 0.3, term: 'brick' }),
    rectangle(gleam, { role: 'surface', fill: 0.35, width: 0, corner: edge / 2, term: 'brick' }),
  ];
}

/** Those of `all` that are no longer standing are left as outlines. */
export function drawBricks(all: readonly Box[], standing: readonly Box[]): Drawing {
  return all.map((box) =>
    standing.some(({ x, y }) => x === box.x && y === box.y)
      ? plainBrick(box)
      : rectangle(box, { role: 'surface', width: 1.25, dash: 'dashed', fill: 0.07 }),
  );
}

export function drawFlight({ ball: now, frames, path, contacts }: CloseUp): Drawing {
  const rim = advance(now.position, normalize(now.velocity), now.radius);
  return [
    frames.map((at) => ghost(at, now.radius, { opacity: 0.55, fill: 0.04 })),
    polyline(path, { role: 'velocity', dash: 'dotted', width: 2.5 }),
    ball(now.position, now.radius, { term: 'p' }),
    arrow(rim, add(rim, now.velocity), { role: 'velocity', term: 'v' }),
    contacts.map(({ at, normal }) => [
      arrow(at, advance(at, normal, 2.4 * now.radius), { role: 'normal', term: 'n', width: 3 }),
      spot(at, { role: 'measure', size: 4.5 }),
    ]),
  ];
}

export function velocityReadout({ ball: { velocity } }: CloseUp): Readout {
  return { label: 'velocity $v$', value: pair(velocity), role: 'velocity', term: 'v' };
}

export function flightRecord({ ball: { position, velocity } }: CloseUp): Record<string, number> {
  return {
    'x (px)': position.x,
    'y (px)': position.y,
    'vx (px/frame)': velocity.x,
    'vy (px/frame)': velocity.y,
  };
}

export function normalReadout({ contacts: [first] }: CloseUp): Readout {
  return {
    label: 'normal $n$',
    value: first ? pair(first.normal) : 'no hit',
    role: 'normal',
    term: 'n',
  };
}
