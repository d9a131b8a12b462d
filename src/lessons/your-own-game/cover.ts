import { ball, line, paddle, polyline, rectangle } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';
import { drawBrick } from './scene.ts';

/** Each line of the program, as its indent and its length. */
const LINES = [
  [0, 62],
  [0, 48],
  [0, 70],
  [1, 44],
  [1, 58],
  [2, 36],
  [1, 50],
  [0, 6],
];
const BRICKS = [
  [0, 0],
  [1, 0],
  [2, 0],
  [3, 0],
  [0, 1],
  [1, 1],
  [3, 1],
];

export default [
  LINES.map(([indent, length], row) => {
    const start = vec(26 + 10 * indent, 44 + 16 * row);
    const role = row === 4 ? 'velocity' : 'muted';
    return line(start, vec(start.x + length, start.y), { role, thickness: 5, opacity: 0.6 });
  }),
  rectangle({ x: 122, y: 28, width: 176, height: 144 }, { role: 'muted', fill: 0.06, corner: 6 }),
  BRICKS.map(([column, row]) =>
    drawBrick({ x: 132 + 40 * column, y: 40 + 18 * row, width: 36, height: 14 }),
  ),
  polyline([vec(146, 104), vec(188, 144), vec(218, 100)], {
    role: 'velocity',
    dash: 'dotted',
    width: 2.5,
  }),
  paddle({ x: 158, y: 152, width: 64, height: 10 }),
  ball(vec(224, 91), 9),
];
