import { defineFigure, num, operand, percent, point, range } from '../../../kit/index.ts';
import { foldAtWall } from '../../../physics/collision/walls.ts';
import { lerp } from '../../../physics/math/scalar.ts';
import { vec } from '../../../physics/math/vector.ts';
import { RADIUS } from '../numbers.ts';
import { FOLD_FRAME, foldScene } from './fold-scene.ts';

export default defineFigure({
  title: 'Folding the path',
  ...FOLD_FRAME,
  params: {
    end: point(66, -10, {
      label: 'End of the step',
      role: 'ball',
      within: { x: 63, y: -13, width: 44, height: 17 },
      step: 1,
      keyStep: 1,
    }),
    fold: range(1, {
      label: 'Fold',
      role: 'velocity',
      min: 0,
      max: 1,
      step: 0.01,
      format: percent,
    }),
  },
  handles: { end: { reach: () => RADIUS } },
  cases: { open: { params: { fold: 0 } }, shut: { params: { end: vec(66, -10), fold: 1 } } },
  measure: ({ end }) => ({
    overshoot: RADIUS - end.y,
    folded: foldAtWall({ position: end.y, velocity: -1 }, RADIUS).position,
  }),
  draw: ({ end, fold, folded }, context) => foldScene(end, lerp(end.y, folded, fold), context),
  values: ({ end, overshoot, folded }) => ({
    y: num(end.y),
    minusY: operand(end.y),
    overshoot: num(overshoot),
    folded: num(folded),
  }),
  describe: ({ end, overshoot, folded }) =>
    `The step ends at y = ${num(end.y)}, an overshoot of ${num(overshoot)}. Folded back, it ends at y = ${num(folded)}.`,
});
