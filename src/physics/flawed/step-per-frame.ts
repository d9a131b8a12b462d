import type { Timed } from '../motion/fixed-step.ts';

/** Once a frame: takes one step, however long the frame was. */
export function takeOneStep<World>(
  { world }: Timed<World>,
  step: (world: World) => World,
): Timed<World> {
  return { world: step(world), owed: 0 };
}
