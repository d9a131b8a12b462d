import { glazedBrick, roundedBox } from '../../games/bricks/art.ts';
import { arrow, ball, ghost, polyline } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const brick = (x: number, y: number): Parameters<typeof glazedBrick>[0] => ({
  x,
  y,
  width: 64,
  height: 28,
});
const contact = vec(183.6, 113.2);

export default [
  [0, 64, 128, 192, 256].map((x) => glazedBrick(brick(x, 18))),
  [-32, 32, 96].map((x) => glazedBrick(brick(x, 46))),
  [48, 112].map((x) => glazedBrick(brick(x, 74))),
  roundedBox(brick(112, 74), 14, { role: 'measure', width: 1.5, dash: 'dashed' }),
  polyline([vec(183.6, 196), contact, vec(262, 146)], {
    role: 'velocity',
    dash: 'dotted',
    width: 2.5,
  }),
  ghost(contact, 14),
  arrow(vec(176, 102), vec(209, 151), { role: 'normal' }),
  ball(vec(262, 146), 14),
];
