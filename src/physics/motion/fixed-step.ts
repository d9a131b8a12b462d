/** A world, and the seconds that it has yet to live through. */
export interface Timed<World> {
  readonly world: World;
  readonly owed: number;
}

// After a long pause, skip the time instead of racing through it.
const MOST_OWED = 0.25;
// So that rounding can't put off a step that is exactly due.
const SLACK = 1e-9;

/** Once a frame: takes every whole step of `dt` that is due. */
export function takeFixedSteps<World>(
  { world, owed }: Timed<World>,
  step: (world: World) => World,
  elapsed: number,
  dt: number,
): Timed<World> {
  owed += Math.min(elapsed, MOST_OWED);
  while (owed >= dt - SLACK) {
    world = step(world);
    owed -= dt;
  }
  return { world, owed };
}
