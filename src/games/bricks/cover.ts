import { ball, local, paddle, trail } from '../../kit/index.ts';
import { pointAlong } from '../../physics/geometry/segment.ts';
import { vec } from '../../physics/math/vector.ts';
import { brickMarks, glazedBrick, TINTS } from './art.ts';
import { bricksOf } from './levels.ts';

const [from, to] = [vec(124, 170), vec(176, 92)];

export default [
  local(
    vec(15, -12),
    0.62,
    bricksOf(0).map((brick) => [glazedBrick(brick, TINTS[brick.tint]), brickMarks(brick, 'page')]),
  ),
  trail(
    Array.from({ length: 13 }, (_, index) => pointAlong(from, to, index / 12)),
    { thickness: 9, opacity: 0.3 },
  ),
  ball(to, 7),
  paddle({ x: 80, y: 176, width: 66, height: 11 }),
];
