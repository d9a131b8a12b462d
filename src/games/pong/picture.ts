import {
  arrow,
  ball,
  circle,
  IMPACT_LIFE,
  label,
  line,
  rectangle,
  sparks,
  squashAfter,
  trail,
  wall,
  type Drawing,
} from '../../kit/index.ts';
import { paddleAngle, steerOffPaddle } from '../../physics/arcade/paddle-angle.ts';
import { add, advance, normalize, vec, ZERO } from '../../physics/math/vector.ts';
import { GOAL_X, SIDES, WALL_Y, type Paddle } from './court.ts';
import { SERVE_WAIT, type Match } from './match.ts';
import { arcPaddlePicture } from './paddle-picture.ts';
import type { Rally } from './rally.ts';

const MARKING = { role: 'muted', width: 1.5, opacity: 0.35 } as const;

/** An angled paddle has the shape of a flat one, so it wears a fan of stripes. */
function stripes({ position, facing, height }: Paddle): Drawing {
  return [-34, -17, 0, 17, 34].map((offset) => {
    const middle = add(position, vec(-9.5 * facing, offset));
    const way = steerOffPaddle(vec(-facing, 0), paddleAngle(offset, height), facing);
    return line(advance(middle, way, -4), advance(middle, way, 4), {
      role: 'panel',
      thickness: 2.5,
    });
  });
}

export const COURT: Drawing = [
  rectangle(
    { x: -GOAL_X, y: -WALL_Y, width: 2 * GOAL_X, height: 2 * WALL_Y },
    { ...MARKING, opacity: 0.6, width: 0, fill: 1, fillRole: 'page' },
  ),
  [-GOAL_X, GOAL_X].map((x) => line(vec(x, -WALL_Y), vec(x, WALL_Y), MARKING)),
  line(vec(0, -WALL_Y), vec(0, WALL_Y), { ...MARKING, dash: 'dashed' }),
  circle(ZERO, 56, MARKING),
  [-WALL_Y, WALL_Y].map((y) => wall(vec(-GOAL_X, y), vec(GOAL_X, y), vec(0, y), 12)),
];

export function rallyPicture(rally: Rally, calm: boolean): Drawing {
  const { paddles, impact, shot, time } = rally;
  const { position, radius } = rally.ball;
  return [
    trail([...rally.trail.slice(0, -1), position], { thickness: 1.2 * radius, opacity: 0.3 }),
    paddles.map((paddle) => [
      arcPaddlePicture(paddle),
      paddle.kind === 'angled' && stripes(paddle),
    ]),
    !calm && shot && sparks(shot, time, 70, { role: 'velocity', amount: 10 }),
    !calm && impact && sparks(impact, time, 34, { role: 'surface', amount: 5 }),
    ball(position, radius, { term: 'ball', squash: calm ? ZERO : squashAfter(impact, time) }),
  ];
}

export function matchPicture(match: Match, calm: boolean, pixel: number): Drawing {
  const { rally, points, serve, goal } = match;
  const glow = goal ? 1 - (rally.time - goal.time) / IMPACT_LIFE : 0;
  const way = normalize(serve?.velocity ?? ZERO);
  return [
    COURT,
    SIDES.map((side) =>
      label(vec(side === 0 ? -130 : 130, -170), String(points[side]), {
        role: 'muted',
        side: 'center',
        size: 72 / pixel,
        bold: true,
        bare: true,
        fixed: true,
        opacity: 0.35,
      }),
    ),
    goal &&
      glow > 0 && [
        rectangle(
          { x: goal.at.x < 0 ? -GOAL_X : GOAL_X - 24, y: -WALL_Y, width: 24, height: 2 * WALL_Y },
          { role: 'ball', width: 0, fill: 0.3 * glow },
        ),
        !calm && sparks(goal, rally.time, 110, { role: 'ball', amount: 14 }),
      ],
    serve && [
      circle(ZERO, 12 + 44 * Math.max(0, (serve.time - rally.time) / SERVE_WAIT), {
        role: 'ball',
        width: 1.5,
        opacity: 0.5,
      }),
      arrow(advance(ZERO, way, 18), advance(ZERO, way, 80), { role: 'velocity' }),
    ],
    rallyPicture(rally, calm),
  ];
}
