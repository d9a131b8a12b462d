import { arcPaddlePicture } from '../../games/pong/paddle-picture.ts';
import { ball, line, local } from '../../kit/index.ts';
import { advance, vec } from '../../physics/math/vector.ts';
import { PADDLE, shotAt } from './bench.ts';

export default local(vec(84, 100), 1.25, [
  [-24, -12, 0, 12, 24].map((offset) => {
    const { contact, leaving } = shotAt(offset);
    const end = advance(contact, leaving, 140 - 2 * Math.abs(offset) + 14);
    return [line(contact, end, { role: 'velocity', dash: 'dotted', width: 2.5 }), ball(end, 8)];
  }),
  arcPaddlePicture(PADDLE),
]);
