import { num, pair, percent } from '../../kit/index.ts';
import { chainThrough, stepChain } from '../../physics/links/chain.ts';
import { solveLink, strainOf } from '../../physics/links/link.ts';
import { distance } from '../../physics/math/vector.ts';
import { errorsOf } from './chain-shapes.ts';
import { excessOf, HANGING, LENGTH, passesOf, restingStretch, X1, X2 } from './examples.ts';
import { DT, jointAt } from './hand.ts';
import { END_MASS, PIECE, PIECES, ROPE, swingingRope } from './swinging-rope.ts';

const TEN_SECONDS = 600;

/** The furthest that the rope's end goes sideways, in the last two of its first ten seconds. */
function lateSwing(damping: number): number {
  const world = swingingRope();
  world.configure({ damping });
  let widest = 0;
  for (let step = 0; step < TEN_SECONDS; step++) {
    world.step(DT);
    if (step * DT >= 8) widest = Math.max(widest, Math.abs(jointAt(world, PIECES).x));
  }
  return widest;
}

/** The same rope's stretch after ten seconds of the printed `stepChain`. */
function ropeStretch(substeps: number): number {
  const world = swingingRope();
  const points = Array.from({ length: PIECES + 1 }, (_, joint) => jointAt(world, joint));
  const chain = chainThrough(points, PIECE, (joint) =>
    joint === 0 ? 0 : joint === PIECES ? 1 / END_MASS : 1,
  );
  for (let step = 0; step < TEN_SECONDS; step++) stepChain(chain, ROPE.gravity, DT, { substeps });
  return errorsOf(chain).reduce((sum, error) => sum + error) / (PIECES * PIECE);
}

const [new1, new2] = solveLink(X1, X2, LENGTH);
const halved = passesOf([X1, X2], 4, (a, b) => solveLink(a, b, LENGTH, { stiffness: 0.5 }))[4];

export const numbers = {
  x1: pair(X1),
  x2: pair(X2),
  length: num(LENGTH),
  apart: num(distance(X1, X2)),
  d2: num(excessOf(distance(X1, X2))),
  new1: pair(new1),
  new2: pair(new2),
  pinned: pair(solveLink(X1, X2, LENGTH, { inverseMassA: 0 })[1]),
  fourHalves: percent(
    1 - strainOf(distance(...halved), LENGTH) / strainOf(distance(X1, X2), LENGTH),
  ),
  gravity: num(HANGING.gravity),
  compliance: num(HANGING.compliance),
  hang: num(restingStretch(1, HANGING.gravity, HANGING.compliance)),
  halfCompliance: num(HANGING.compliance / 2),
  springConstant: num(1 / HANGING.compliance, 0),
  ropeSubsteps: num(ROPE.substeps),
  ropeDamping: percent(ROPE.damping),
  plainStretch: percent(ropeStretch(1)),
  fineStretch: percent(ropeStretch(ROPE.substeps), 3),
  dampedSwing: num(lateSwing(ROPE.damping), 0),
  freeSwing: num(lateSwing(0), 0),
};
