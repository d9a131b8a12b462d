import { vec } from '../../../physics/math/vector.ts';
import { missingCheckFigure } from '../missing-check.ts';
import { ballAt, PADDLE } from '../scene.ts';

export default missingCheckFigure({
  title: 'A ball that rattles along the paddle',
  view: { x: 86, y: 48, width: 216, height: 112 },
  narrow: { x: 92, y: 34, width: 204, height: 126 },
  verdictSide: 'above',
  missing: ['down'],
  start: ballAt(vec(105, 92), vec(10, 6)),
  steps: 18,
  opening: 6,
  cases: {
    first: { params: { paddleX: PADDLE.x, down: false }, step: 5 },
    second: { params: { paddleX: PADDLE.x, down: false }, step: 6 },
    odd: { params: { paddleX: PADDLE.x - 3, down: false }, step: 0, play: true },
    fixed: { params: { paddleX: PADDLE.x, down: true }, step: 6 },
  },
});
