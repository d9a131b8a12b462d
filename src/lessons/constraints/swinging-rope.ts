// The opening rope, which the text also measures under other settings.
import { fromAngle, sin } from '../../physics/math/trig.ts';
import { add, vec, ZERO } from '../../physics/math/vector.ts';
import { ropeBetween } from '../../physics/scene/build.ts';
import { BasicWorld } from '../../physics/world/basic-world.ts';

export const [PIECES, PIECE] = [30, 12];
export const ROPE = { gravity: vec(0, 1400), damping: 0.5, substeps: 80 };
export const END_MASS = 4;

/** Caught in mid-swing, with a wave on its way down. */
export function swingingRope(): BasicWorld {
  const { joints, links } = ropeBetween(ZERO, vec(PIECES * PIECE, 0), PIECES, { length: PIECE });
  for (let joint = 1; joint <= PIECES; joint++) {
    const heading = 0.8 + 0.75 * sin(0.22 * joint);
    joints[joint].position = add(joints[joint - 1].position, fromAngle(heading, PIECE));
  }
  joints[PIECES].mass = END_MASS;
  return new BasicWorld({ version: 1, ...ROPE, joints, links });
}
