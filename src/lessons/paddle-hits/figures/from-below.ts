import { vec } from '../../../physics/math/vector.ts';
import { missingCheckFigure } from '../missing-check.ts';
import { ballAt, PADDLE } from '../scene.ts';

export default missingCheckFigure({
  title: 'A lost ball comes back',
  view: { x: 68, y: 56, width: 264, height: 122 },
  verdictSide: 'left',
  missing: ['notPast'],
  start: ballAt(vec(95, 95), vec(8, 8)),
  steps: 15,
  opening: 8,
  cases: {
    bug: { params: { paddleX: PADDLE.x, notPast: false }, step: 8 },
    fixed: { params: { paddleX: PADDLE.x, notPast: true }, step: 8 },
  },
});
