// A short flight, worked out in full so that a paused frame can show its past and its future.
import {
  arrow,
  ball,
  countingClock,
  ghost,
  polyline,
  spot,
  type Drawing,
  type Simulation,
} from '../../kit/index.ts';
import { advance, length, normalize } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';

interface Frame {
  /** The ball as the checks saw it: moved, but not yet bounced. */
  readonly tested: Ball;
  readonly ball: Ball;
  readonly bounced: boolean;
}

export function fly(
  start: Ball,
  steps: number,
  bounce: (ball: Ball, frame: number) => Ball,
): Frame[] {
  const frames = [{ tested: start, ball: start, bounced: false }];
  for (let frame = 1; frame <= steps; frame++) {
    const tested = coast(frames[frame - 1].ball, 1);
    const after = bounce(tested, frame);
    frames.push({ tested, ball: after, bounced: after !== tested });
  }
  return frames;
}

export const FRAME_BY_FRAME = {
  dt: 1 / 5,
  smooth: false,
  init: () => ({ frame: 0 }),
  step(state: { frame: number }): void {
    state.frame++;
  },
  ...countingClock('frame'),
} satisfies Simulation<unknown, { frame: number }, undefined>;

export function drawFlight(frames: readonly Frame[], now: number): Drawing {
  const places = frames.map((frame) => frame.ball.position);
  const { position, velocity, radius } = frames[now].ball;
  // Slow balls would smear, so leave room between their ghosts.
  const stride = Math.ceil(radius / length(velocity));
  const heading = normalize(velocity);
  return [
    places
      .filter((_, index) => index < now && index % stride === 0)
      .map((place) => ghost(place, radius, { dash: undefined, width: 1, opacity: 0.35 })),
    polyline(places.slice(now), { role: 'muted', width: 1.75, dash: 'dotted' }),
    polyline(places.slice(0, now + 1), { role: 'muted', width: 1.25 }),
    ball(position, radius, { term: 'ball' }),
    frames.map(({ bounced }, index) =>
      bounced
        ? spot(places[index], {
            role: 'panel',
            fillRole: 'normal',
            width: 1.5,
            size: 5,
            term: 'bounce',
          })
        : spot(places[index], { role: index === now ? 'ink' : 'muted', size: 2.5, term: 'frames' }),
    ),
    arrow(advance(position, heading, radius), advance(position, heading, radius + 16), {
      role: 'velocity',
      term: 'velocity',
    }),
  ];
}
