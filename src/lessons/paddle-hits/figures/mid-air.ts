import { vec } from '../../../physics/math/vector.ts';
import { missingCheckFigure } from '../missing-check.ts';
import { ballAt, PADDLE } from '../scene.ts';

export default missingCheckFigure({
  title: 'A bounce in mid-air',
  view: { x: 68, y: 20, width: 264, height: 136 },
  verdictSide: 'above',
  missing: ['reached'],
  start: ballAt(vec(110, 60), vec(9, 5)),
  steps: 12,
  opening: 5,
  cases: {
    before: { params: { paddleX: PADDLE.x, reached: false }, step: 4 },
    bug: { params: { paddleX: PADDLE.x, reached: false }, step: 5 },
    fixed: { params: { paddleX: PADDLE.x, reached: true }, step: 10 },
  },
});
