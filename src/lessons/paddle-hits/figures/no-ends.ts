import { vec } from '../../../physics/math/vector.ts';
import { missingCheckFigure } from '../missing-check.ts';
import { ballAt } from '../scene.ts';

export default missingCheckFigure({
  title: 'A paddle that can’t miss',
  view: { x: 68, y: 24, width: 264, height: 132 },
  hidesZone: true,
  verdictSide: 'below',
  missing: ['leftEnd', 'rightEnd'],
  start: ballAt(vec(165, 60), vec(7, 10)),
  steps: 10,
  opening: 5,
  paddleX: 226,
  cases: {
    left: { params: { paddleX: 226, leftEnd: true, rightEnd: false }, step: 0, play: true },
    right: { params: { paddleX: 84, leftEnd: true, rightEnd: false }, step: 5 },
    fixed: { params: { paddleX: 84, leftEnd: true, rightEnd: true }, step: 0, play: true },
  },
});
