import { ball, line, local } from '../../kit/index.ts';
import { advance, vec } from '../../physics/math/vector.ts';
import { PADDLE, paddlePicture, shotFrom, touchAt } from './bench.ts';

export default local(vec(90, 100), 1.25, [
  [-30, -15, 0, 15, 30].map((offset) => {
    const start = touchAt(offset);
    const end = advance(start, shotFrom(offset, 1), 122 - 2 * Math.abs(offset));
    return [line(start, end, { role: 'velocity', dash: 'dotted', width: 2.5 }), ball(end, 8)];
  }),
  paddlePicture(PADDLE),
]);
