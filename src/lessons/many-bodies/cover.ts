import { ball, circle, discs } from '../../kit/index.ts';
import { distance, vec } from '../../physics/math/vector.ts';
import { gasIn } from '../../physics/scene/build.ts';
import { cellLines, dots, openCells } from './field.ts';

const FRAME = { width: 320, height: 200 };
const [CENTRE, CELL] = [vec(180, 100), 40];
const crowd = gasIn(FRAME, 160, 5, 0)
  .map(({ position }) => position)
  .filter((p) => distance(p, CENTRE) > 18);

export default [
  cellLines(CELL, FRAME),
  openCells({ x: 120, y: 40, width: 3 * CELL, height: 3 * CELL }),
  circle(CENTRE, CELL, { role: 'measure', width: 1.5, dash: 'dashed', fill: 0.1 }),
  discs(dots(crowd, 3), { role: 'muted', opacity: 0.6 }),
  discs(
    dots(
      crowd.filter((p) => distance(p, CENTRE) <= CELL),
      5,
    ),
    { role: 'measure' },
  ),
  ball(CENTRE, 12),
];
