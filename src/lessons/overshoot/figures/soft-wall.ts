import { defineFigure, num, range } from '../../../kit/index.ts';
import { foldAtWall } from '../../../physics/collision/walls.ts';
import { vec } from '../../../physics/math/vector.ts';
import { RADIUS } from '../numbers.ts';
import { FOLD_FRAME, foldScene } from './fold-scene.ts';

const end = vec(66, -10);

export default defineFigure({
  title: 'A softer wall',
  ...FOLD_FRAME,
  params: { e: range(0.6, { label: 'Restitution $e$', min: 0, max: 1, step: 0.05 }) },
  cases: { dead: { params: { e: 0 } }, lively: { params: { e: 1 } } },
  measure: ({ e }) => ({
    folded: foldAtWall({ position: end.y, velocity: -1 }, RADIUS, e).position,
  }),
  draw: ({ folded }, context) => foldScene(end, folded, context),
  values: ({ e, folded }) => ({ y: num(end.y), factor: num(1 + e), folded: num(folded) }),
  describe: ({ e, folded }) =>
    `With a restitution of ${num(e)}, the ball ends the step at y = ${num(folded)}.`,
});
