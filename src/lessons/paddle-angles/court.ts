// A shallower court than Pong's, with the same markings.
import { circle, line, rectangle, wall, type Drawing } from '../../kit/index.ts';
import { vec, ZERO } from '../../physics/math/vector.ts';

export const [FACE_X, GOAL_X, WALL_Y] = [310, 360, 160];
export const WALLS = [-WALL_Y, WALL_Y].map((y) => ({ a: vec(-GOAL_X, y), b: vec(GOAL_X, y) }));

const MARKING = { role: 'muted', width: 1.5, opacity: 0.35 } as const;

export const COURT: Drawing = [
  rectangle(
    { x: -GOAL_X, y: -WALL_Y, width: 2 * GOAL_X, height: 2 * WALL_Y },
    { opacity: 0.6, width: 0, fill: 1, fillRole: 'page' },
  ),
  [-GOAL_X, GOAL_X].map((x) => line(vec(x, -WALL_Y), vec(x, WALL_Y), MARKING)),
  line(vec(0, -WALL_Y), vec(0, WALL_Y), { ...MARKING, dash: 'dashed' }),
  circle(ZERO, 56, MARKING),
  WALLS.map(({ a, b }) => wall(a, b, vec(0, a.y), 12)),
];
